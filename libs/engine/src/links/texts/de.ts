import type { LinkSignalId } from '../signals.ts';

export const de: Record<LinkSignalId, string> = {
  'link.runs_code':
    'Das ist keine Webadresse. Ein „{scheme}:“-Link startet oder zeigt Inhalte, die im Link selbst versteckt sind.',
  'link.unreadable': 'Diese Webadresse ist fehlerhaft. Wir können daher nicht sicher sagen, wohin sie führt.',
  'link.not_web':
    'Dieser „{scheme}:“-Link öffnet eine App oder Datei, keine Webseite. Was er dort tut, können wir nicht prüfen.',
  'link.homograph':
    'Die Adresse {host} sieht nur so aus wie {official} von {brand}. Sie enthält das täuschend ähnliche Zeichen {character}.',
  'link.brand_domain_as_prefix':
    'Die Adresse enthält {official}, führt aber in Wahrheit zu {domain} und nicht zu {brand}.',
  'link.brand_typo': 'Die Adresse {host} schreibt sich fast wie der Name {brand}. Die echte Seite ist {official}.',
  'link.mixed_scripts':
    'Die Adresse {host} mischt Alphabete: {character} sieht nur aus wie ein gewöhnlicher Buchstabe.',
  'link.poses_as_government': 'Die Adresse {host} soll wie eine Behördenseite wirken, hat aber keine Behördenendung.',
  'link.brand_in_subdomain':
    'Die Adresse zeigt den Namen {brand}, die Seite ist aber {domain}. Die echte Seite ist {official}.',
  'link.brand_in_name':
    'Die Adresse {domain} nutzt den Namen {brand}, gehört aber nicht zu den uns bekannten Adressen wie {official}.',
  'link.brand_in_path':
    'Der Link nennt {brand} hinter dem Schrägstrich, die Seite ist aber {domain} und nicht {official}.',
  'link.user_info': 'Browser übergehen in diesem Link alles vor dem „@“. Er führt in Wahrheit zu {host}.',
  'link.text_mismatch': 'Der Link zeigt {shown}, führt aber in Wahrheit zu {host}.',
  'link.decoy_host': '„{decoy}“ ist in diesem Link nur eine Ablenkung. Er führt in Wahrheit zu {host}.',
  'link.encoded_host': 'Die Adresse ist in einem Code geschrieben, der ihr Ziel verbirgt: {host}.',
  'link.hidden_characters': 'In der Adresse {host} stecken unsichtbare Zeichen. So sollen Filter umgangen werden.',
  'link.ip_host':
    'Der Link führt zu einer bloßen Nummer, {host}, statt zu einem Namen. Firmen verschicken solche Links selten.',
  'link.ipfs': 'Die Seite liegt im IPFS, einem Dateinetz, in dem jeder ohne Namen veröffentlichen kann.',
  'link.temporary_host':
    'Die Adresse stammt von {service}, einem Dienst für vorübergehende Adressen, den jeder nutzen kann.',
  'link.risky_ending':
    'Die Adresse endet auf „.{ending}“. Auch ehrliche Seiten nutzen diese Endung, Betrüger aber auffällig oft.',
  'link.shortener': 'Das ist ein Kurzlink von {host}. Er verbirgt, wohin er wirklich führt.',
  'link.shared_host':
    'Auf {service} kann jeder veröffentlichen. Der Name sagt also nichts darüber, wer hinter dieser Seite steht.',
  'link.private_address': 'Die Adresse {host} funktioniert nur auf Ihrem eigenen Gerät oder in Ihrem Netzwerk.',
  'link.program_download': 'Der Link lädt ein Programm ({file}) herunter, das nicht aus einem App-Store stammt.',
  'link.hidden_page':
    'Die Seite liegt in den technischen Ordnern einer Website, wo Eindringlinge oft gefälschte Seiten verstecken.',
  'link.bait_words': 'Die Adresse enthält Wörter, die Betrugsseiten gern verwenden: {words}.',
  'link.resembles_scams': 'Der Aufbau dieser Adresse ähnelt bekannten Betrugslinks.',
  'link.forwards': 'Der Link beginnt bei {wrapper} und verweist weiter auf {host}. Diese Adresse haben wir geprüft.',
  'link.official': '{domain} ist eine offizielle Adresse von {brand}.',
  'link.institution':
    '{domain} hat eine Endung, die Behörden, Bildungseinrichtungen oder zugelassenen Banken vorbehalten ist.',
  'link.popular': '{domain} ist eine bekannte Website.',
};
