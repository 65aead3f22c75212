import type { LinkSignalId } from '../signals.ts';

export const es: Record<LinkSignalId, string> = {
  'link.runs_code':
    'Esto no es una dirección web. Un enlace «{scheme}:» ejecuta o muestra contenido oculto en el propio enlace.',
  'link.unreadable': 'Esta dirección web no está bien formada, así que no podemos saber con certeza adónde lleva.',
  'link.not_web':
    'Este enlace «{scheme}:» abre una aplicación o un archivo, no una página web. No podemos comprobar qué hace allí.',
  'link.homograph':
    'La dirección {host} solo se parece a {official}, que pertenece a {brand}. Usa el carácter parecido {character}.',
  'link.brand_domain_as_prefix': 'La dirección contiene {official}, pero en realidad lleva a {domain}, no a {brand}.',
  'link.brand_typo': 'La dirección {host} se escribe casi igual que el nombre {brand}, cuyo sitio es {official}.',
  'link.mixed_scripts': 'La dirección {host} mezcla alfabetos: {character} solo parece una letra normal.',
  'link.poses_as_government':
    'La dirección {host} quiere parecer un sitio del gobierno, pero no tiene una terminación gubernamental.',
  'link.brand_in_subdomain':
    'La dirección muestra el nombre {brand}, pero el sitio es {domain}. Su sitio propio es {official}.',
  'link.brand_in_name':
    'La dirección {domain} usa el nombre {brand}, pero no es de las que conocemos como suyas, como {official}.',
  'link.brand_in_path': 'El enlace nombra a {brand} después de la barra, pero el sitio es {domain}, no {official}.',
  'link.user_info':
    'Los navegadores ignoran todo lo que va antes de la «@» en este enlace. En realidad lleva a {host}.',
  'link.text_mismatch': 'El enlace muestra {shown}, pero en realidad lleva a {host}.',
  'link.decoy_host': 'El texto «{decoy}» de este enlace es un señuelo. En realidad lleva a {host}.',
  'link.encoded_host': 'La dirección está escrita en un código que oculta adónde lleva: {host}.',
  'link.hidden_characters':
    'Hay caracteres invisibles ocultos en la dirección {host}. Se hace para esquivar los filtros.',
  'link.ip_host':
    'El enlace lleva a un simple número, {host}, en vez de a un nombre. Las empresas rara vez envían enlaces así.',
  'link.ipfs': 'La página está en IPFS, una red de archivos donde cualquiera puede publicar sin dar su nombre.',
  'link.temporary_host':
    'La dirección procede de {service}, un servicio de direcciones temporales que cualquiera puede usar.',
  'link.risky_ending':
    'La dirección termina en «.{ending}». También hay sitios honrados con esa terminación, pero las estafas la usan mucho.',
  'link.shortener': 'Es un enlace corto de {host}. Oculta adónde lleva en realidad.',
  'link.shared_host':
    'Cualquiera puede publicar en {service}, así que ese nombre no dice quién está detrás de esta página.',
  'link.private_address': 'La dirección {host} solo funciona dentro de su propio dispositivo o red.',
  'link.program_download': 'El enlace descarga un programa ({file}) desde fuera de una tienda de aplicaciones.',
  'link.hidden_page':
    'La página está en las carpetas técnicas de un sitio, donde los intrusos suelen esconder páginas falsas.',
  'link.bait_words': 'La dirección usa palabras habituales en los sitios de estafa: {words}.',
  'link.resembles_scams': 'La forma de esta dirección se parece a la de enlaces de estafa conocidos.',
  'link.forwards': 'El enlace empieza en {wrapper} y apunta a {host}, así que comprobamos esa dirección.',
  'link.official': '{domain} es una dirección oficial de {brand}.',
  'link.institution':
    '{domain} tiene una terminación reservada a organismos públicos, centros educativos o bancos autorizados.',
  'link.popular': '{domain} es un sitio muy conocido.',
};
