import type { LinkSignalId } from '../signals.ts';

export const fr: Record<LinkSignalId, string> = {
  'link.runs_code':
    'Ce n’est pas une adresse web. Un lien « {scheme}: » exécute ou affiche un contenu caché dans le lien lui-même.',
  'link.unreadable': 'Cette adresse web est mal formée : nous ne pouvons pas savoir avec certitude où elle mène.',
  'link.not_web':
    'Ce lien « {scheme}: » ouvre une application ou un fichier, pas une page web. Nous ne pouvons pas vérifier ce qu’il y fait.',
  'link.homograph':
    'L’adresse {host} ne fait que ressembler à {official}, qui appartient à {brand}. Elle utilise le caractère trompeur {character}.',
  'link.brand_domain_as_prefix':
    'L’adresse contient {official}, mais elle mène en réalité à {domain}, et non à {brand}.',
  'link.brand_typo': 'L’adresse {host} s’écrit presque comme le nom {brand}, dont le site est {official}.',
  'link.mixed_scripts':
    'L’adresse {host} mélange des alphabets : {character} ne fait que ressembler à une lettre ordinaire.',
  'link.poses_as_government': 'L’adresse {host} se donne l’air d’un site de l’État, mais n’en a pas la terminaison.',
  'link.brand_in_subdomain':
    'L’adresse affiche le nom {brand}, mais le site est {domain}. Son vrai site est {official}.',
  'link.brand_in_name':
    'L’adresse {domain} utilise le nom {brand}, mais ne fait pas partie de celles que nous lui connaissons, comme {official}.',
  'link.brand_in_path': 'Le lien cite {brand} après la barre oblique, mais le site est {domain}, et non {official}.',
  'link.user_info': 'Les navigateurs ignorent tout ce qui précède le « @ » dans ce lien. Il mène en réalité à {host}.',
  'link.text_mismatch': 'Le lien affiche {shown}, mais il mène en réalité à {host}.',
  'link.decoy_host': 'Dans ce lien, « {decoy} » est un leurre. Il mène en réalité à {host}.',
  'link.encoded_host': 'L’adresse est écrite dans un code qui cache sa destination : {host}.',
  'link.hidden_characters':
    'Des caractères invisibles sont cachés dans l’adresse {host}. Cela sert à échapper aux filtres.',
  'link.ip_host':
    'Le lien mène à un simple numéro, {host}, au lieu d’un nom. Les entreprises envoient rarement de tels liens.',
  'link.ipfs': 'La page est sur IPFS, un réseau de fichiers où chacun peut publier sans donner son nom.',
  'link.temporary_host': 'L’adresse vient de {service}, un service d’adresses temporaires ouvert à tous.',
  'link.risky_ending':
    'L’adresse se termine par « .{ending} ». Des sites honnêtes le font aussi, mais les arnaques très souvent.',
  'link.shortener': 'C’est un lien court de {host}. Il cache sa véritable destination.',
  'link.shared_host': 'N’importe qui peut publier sur {service} : ce nom ne dit donc pas qui est derrière cette page.',
  'link.private_address': 'L’adresse {host} ne fonctionne que sur votre propre appareil ou réseau.',
  'link.program_download': 'Le lien télécharge un programme ({file}) en dehors d’un magasin d’applications.',
  'link.hidden_page':
    'La page se trouve dans les dossiers techniques d’un site, où les intrus cachent souvent de fausses pages.',
  'link.bait_words': 'L’adresse emploie des mots prisés des sites d’arnaque : {words}.',
  'link.resembles_scams': 'La composition de cette adresse ressemble à celle de liens d’arnaque connus.',
  'link.forwards': 'Le lien part de {wrapper} et renvoie vers {host} : c’est cette adresse que nous avons vérifiée.',
  'link.official': '{domain} est une adresse officielle de {brand}.',
  'link.institution': '{domain} a une terminaison réservée aux organismes publics, aux écoles ou aux banques agréées.',
  'link.popular': '{domain} est un site bien connu.',
};
