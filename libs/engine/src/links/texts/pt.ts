import type { LinkSignalId } from '../signals.ts';

export const pt: Record<LinkSignalId, string> = {
  'link.runs_code':
    'Isto não é um endereço da web. Um link “{scheme}:” executa ou mostra conteúdo escondido no próprio link.',
  'link.unreadable': 'Este endereço está malformado, por isso não podemos ter certeza de para onde leva.',
  'link.not_web':
    'Este link “{scheme}:” abre um aplicativo ou arquivo, não uma página. Não podemos verificar o que ele faz lá.',
  'link.homograph':
    'O endereço {host} só se parece com {official}, que pertence a {brand}. Ele usa o caractere parecido {character}.',
  'link.brand_domain_as_prefix': 'O endereço contém {official}, mas na verdade leva a {domain}, e não a {brand}.',
  'link.brand_typo': 'O endereço {host} se escreve quase como o nome {brand}, cujo site é {official}.',
  'link.mixed_scripts': 'O endereço {host} mistura alfabetos: {character} só parece uma letra comum.',
  'link.poses_as_government':
    'O endereço {host} tenta parecer um site do governo, mas não tem terminação governamental.',
  'link.brand_in_subdomain': 'O endereço mostra o nome {brand}, mas o site é {domain}. O site verdadeiro é {official}.',
  'link.brand_in_name':
    'O endereço {domain} usa o nome {brand}, mas não é um dos que conhecemos como oficiais, como {official}.',
  'link.brand_in_path': 'O link cita {brand} depois da barra, mas o site é {domain}, e não {official}.',
  'link.user_info': 'Os navegadores ignoram tudo o que vem antes do “@” neste link. Na verdade ele leva a {host}.',
  'link.text_mismatch': 'O link mostra {shown}, mas na verdade leva a {host}.',
  'link.decoy_host': 'O trecho “{decoy}” deste link é uma isca. Na verdade ele leva a {host}.',
  'link.encoded_host': 'O endereço está escrito num código que esconde para onde leva: {host}.',
  'link.hidden_characters':
    'Há caracteres invisíveis escondidos no endereço {host}. Isso é feito para escapar dos filtros.',
  'link.ip_host': 'O link leva a um simples número, {host}, em vez de um nome. Empresas raramente enviam links assim.',
  'link.ipfs': 'A página está no IPFS, uma rede de arquivos onde qualquer pessoa pode publicar sem se identificar.',
  'link.temporary_host':
    'O endereço vem de {service}, um serviço de endereços temporários que qualquer pessoa pode usar.',
  'link.risky_ending':
    'O endereço termina em “.{ending}”. Sites honestos também usam essa terminação, mas golpes a usam com muita frequência.',
  'link.shortener': 'Este é um link curto de {host}. Ele esconde para onde leva de verdade.',
  'link.shared_host':
    'Qualquer pessoa pode publicar em {service}, por isso esse nome não diz quem está por trás desta página.',
  'link.private_address': 'O endereço {host} só funciona no seu próprio aparelho ou na sua rede.',
  'link.program_download': 'O link baixa um programa ({file}) de fora de uma loja de aplicativos.',
  'link.hidden_page': 'A página fica nas pastas técnicas de um site, onde invasores costumam esconder páginas falsas.',
  'link.bait_words': 'O endereço usa palavras comuns em sites de golpe: {words}.',
  'link.resembles_scams': 'A forma como este endereço foi montado lembra links de golpe conhecidos.',
  'link.forwards': 'O link começa em {wrapper} e aponta para {host}, por isso verificamos esse endereço.',
  'link.official': '{domain} é um endereço oficial de {brand}.',
  'link.institution': '{domain} tem uma terminação reservada a órgãos públicos, escolas ou bancos autorizados.',
  'link.popular': '{domain} é um site bem conhecido.',
};
