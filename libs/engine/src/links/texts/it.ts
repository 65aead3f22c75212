import type { LinkSignalId } from '../signals.ts';

export const it: Record<LinkSignalId, string> = {
  'link.runs_code':
    'Questo non è un indirizzo web. Un link «{scheme}:» esegue o mostra contenuti nascosti nel link stesso.',
  'link.unreadable':
    'Questo indirizzo web non è scritto correttamente, quindi non possiamo sapere con certezza dove porta.',
  'link.not_web':
    'Questo link «{scheme}:» apre un’app o un file, non una pagina web. Non possiamo controllare che cosa fa lì.',
  'link.homograph':
    'L’indirizzo {host} somiglia soltanto a {official}, che appartiene a {brand}. Usa il carattere ingannevole {character}.',
  'link.brand_domain_as_prefix': 'L’indirizzo contiene {official}, ma in realtà porta a {domain}, non a {brand}.',
  'link.brand_typo': 'L’indirizzo {host} si scrive quasi come il nome {brand}, il cui sito è {official}.',
  'link.mixed_scripts': 'L’indirizzo {host} mescola alfabeti: {character} sembra soltanto una lettera normale.',
  'link.poses_as_government': 'L’indirizzo {host} vuole sembrare un sito governativo, ma non ne ha l’estensione.',
  'link.brand_in_subdomain': 'L’indirizzo mostra il nome {brand}, ma il sito è {domain}. Il sito vero è {official}.',
  'link.brand_in_name':
    'L’indirizzo {domain} usa il nome {brand}, ma non è tra quelli che conosciamo come suoi, ad esempio {official}.',
  'link.brand_in_path': 'Il link cita {brand} dopo la barra, ma il sito è {domain}, non {official}.',
  'link.user_info': 'I browser ignorano tutto ciò che precede la «@» in questo link. In realtà porta a {host}.',
  'link.text_mismatch': 'Il link mostra {shown}, ma in realtà porta a {host}.',
  'link.decoy_host': 'In questo link «{decoy}» è un’esca. In realtà porta a {host}.',
  'link.encoded_host': 'L’indirizzo è scritto in un codice che nasconde dove porta: {host}.',
  'link.hidden_characters': 'Nell’indirizzo {host} sono nascosti caratteri invisibili. Serve a sfuggire ai filtri.',
  'link.ip_host':
    'Il link porta a un semplice numero, {host}, invece che a un nome. Le aziende inviano di rado link simili.',
  'link.ipfs': 'La pagina si trova su IPFS, una rete di file dove chiunque può pubblicare senza dare il proprio nome.',
  'link.temporary_host': 'L’indirizzo viene da {service}, un servizio di indirizzi temporanei che chiunque può usare.',
  'link.risky_ending':
    'L’indirizzo finisce in «.{ending}». Anche siti onesti usano questa estensione, ma le truffe la usano molto spesso.',
  'link.shortener': 'È un link abbreviato di {host}. Nasconde dove porta davvero.',
  'link.shared_host': 'Chiunque può pubblicare su {service}, quindi quel nome non dice chi c’è dietro questa pagina.',
  'link.private_address': 'L’indirizzo {host} funziona solo sul suo dispositivo o nella sua rete.',
  'link.program_download': 'Il link scarica un programma ({file}) al di fuori di un app store.',
  'link.hidden_page':
    'La pagina si trova nelle cartelle tecniche di un sito, dove gli intrusi nascondono spesso pagine false.',
  'link.bait_words': 'L’indirizzo usa parole frequenti nei siti truffa: {words}.',
  'link.resembles_scams': 'Il modo in cui è composto questo indirizzo ricorda link truffa già noti.',
  'link.forwards': 'Il link parte da {wrapper} e rimanda a {host}, quindi abbiamo controllato quest’ultimo indirizzo.',
  'link.official': '{domain} è un indirizzo ufficiale di {brand}.',
  'link.institution': '{domain} ha un’estensione riservata a enti pubblici, scuole o banche autorizzate.',
  'link.popular': '{domain} è un sito molto conosciuto.',
};
