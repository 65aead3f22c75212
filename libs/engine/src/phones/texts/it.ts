import type { PhoneSignalId } from '../signals.ts';

export const it: Record<PhoneSignalId, string> = {
  'phone.premium_rate': 'È un numero a sovrapprezzo. Chiamarlo o scrivergli può costare molto.',
  'phone.satellite': 'È un numero di una rete satellitare o internazionale. Chiamarlo può costare molto.',
  'phone.looks_like_mobile':
    'Questo numero britannico 070 sembra un cellulare, ma inoltra le chiamate e può costare di più.',
  'phone.one_ring_range':
    'È un numero internazionale ({country}) di una serie usata per le chiamate da «uno squillo»: richiamare costa caro.',
  'phone.maybe_premium':
    'In almeno un paese ({country}) è un numero a sovrapprezzo. Scelga il suo paese per saperlo con certezza.',
  'phone.disguised_digits': 'Il numero è scritto con caratteri che imitano le cifre. Serve a sfuggire ai filtri.',
  'phone.impossible':
    'Questo numero non può esistere. Se è comparso in una chiamata, è stato falsificato o copiato male.',
  'phone.unassigned': 'Questo numero non è in una serie che ci risulti in uso.',
  'phone.country_unknown':
    'Non possiamo capire di quale paese sia questo numero. Aggiunga il prefisso internazionale, ad esempio +39.',
  'phone.foreign': 'Questo numero è estero ({country}).',
  'phone.mobile': 'È un numero di cellulare ({country}).',
  'phone.landline': 'È un numero di rete fissa ({country}).',
  'phone.toll_free': 'È un numero verde ({country}). Chiunque può noleggiarne uno.',
  'phone.internet_line': 'È un numero di telefonia via internet ({country}). Si può usare da qualsiasi luogo.',
  'phone.ordinary': 'È un numero scritto correttamente ({country}).',
  'phone.international_service': 'È un numero di servizio internazionale che non appartiene a nessun paese.',
  'phone.short_code': 'È un numero breve. Titolare e prezzo dipendono dal paese e dall’operatore.',
  'phone.helpline': 'È un numero ufficiale per aiuto o segnalazioni: {name} ({country}), secondo i dati del {year}.',
};
