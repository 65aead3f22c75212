import type { PhoneSignalId } from '../signals.ts';

export const de: Record<PhoneSignalId, string> = {
  'phone.premium_rate': 'Das ist eine teure Sondernummer. Anrufe oder SMS dorthin können viel kosten.',
  'phone.satellite': 'Das ist eine Nummer eines Satelliten- oder internationalen Netzes. Ein Anruf kann viel kosten.',
  'phone.looks_like_mobile':
    'Diese britische 070-Nummer sieht aus wie eine Handynummer, leitet aber Anrufe weiter und kann mehr kosten.',
  'phone.one_ring_range':
    'Das ist eine Auslandsnummer ({country}) aus einem Bereich, der für Lockanrufe genutzt wird. Ein Rückruf ist teuer.',
  'phone.maybe_premium':
    'In mindestens einem Land ({country}) ist das eine teure Sondernummer. Wählen Sie Ihr Land, um sicherzugehen.',
  'phone.disguised_digits':
    'Die Nummer ist mit Zeichen geschrieben, die Ziffern nur ähneln. So sollen Filter umgangen werden.',
  'phone.impossible':
    'Diese Nummer kann es nicht geben. Wurde sie bei einem Anruf angezeigt, war sie gefälscht oder ist falsch abgeschrieben.',
  'phone.unassigned': 'Diese Nummer liegt in keinem Bereich, der unseres Wissens vergeben ist.',
  'phone.country_unknown':
    'Wir können nicht erkennen, aus welchem Land diese Nummer stammt. Ergänzen Sie die Ländervorwahl, etwa +49.',
  'phone.foreign': 'Diese Nummer stammt aus dem Ausland ({country}).',
  'phone.mobile': 'Das ist eine Mobilfunknummer ({country}).',
  'phone.landline': 'Das ist eine Festnetznummer ({country}).',
  'phone.toll_free': 'Das ist eine gebührenfreie Nummer ({country}). Jeder kann eine solche mieten.',
  'phone.internet_line': 'Das ist eine Internet-Telefonnummer ({country}). Sie lässt sich von überall nutzen.',
  'phone.ordinary': 'Das ist eine korrekt aufgebaute Nummer ({country}).',
  'phone.international_service': 'Das ist eine internationale Servicenummer, die zu keinem einzelnen Land gehört.',
  'phone.short_code': 'Das ist eine Kurzwahl. Inhaber und Preis hängen von Land und Netz ab.',
  'phone.helpline': 'Das ist eine offizielle Nummer für Hilfe oder Meldungen: {name} ({country}), Stand {year}.',
};
