import type { LinkSignalId } from '../signals.ts';

export const ko: Record<LinkSignalId, string> = {
  'link.runs_code': '웹 주소가 아닙니다. “{scheme}:” 링크는 링크 안에 숨겨진 내용을 실행하거나 보여 줍니다.',
  'link.unreadable': '웹 주소의 형식이 올바르지 않아 어디로 연결되는지 확실히 알 수 없습니다.',
  'link.not_web':
    '이 “{scheme}:” 링크는 웹 페이지가 아니라 앱이나 파일을 엽니다. 거기서 무엇을 하는지는 확인할 수 없습니다.',
  'link.homograph':
    '{host} 주소는 {brand}의 {official} 주소처럼 보일 뿐입니다. 모양이 비슷한 문자가 쓰였습니다: {character}.',
  'link.brand_domain_as_prefix':
    '주소에 {official} 부분이 있지만, 실제로는 {brand} 사이트가 아닌 {domain} 사이트로 연결됩니다.',
  'link.brand_typo': '{host} 주소는 {brand} 이름과 철자가 거의 같습니다. 공식 사이트는 {official}입니다.',
  'link.mixed_scripts': '{host} 주소에 다른 문자 체계가 섞여 있습니다. {character} 문자는 보통 글자처럼 보일 뿐입니다.',
  'link.poses_as_government': '{host} 주소는 정부 사이트처럼 꾸몄지만 정부 기관의 주소로 끝나지 않습니다.',
  'link.brand_in_subdomain':
    '주소에 {brand} 이름이 보이지만 실제 사이트는 {domain}입니다. 공식 사이트는 {official}입니다.',
  'link.brand_in_name': '{domain} 주소는 {brand} 이름을 쓰지만, {official} 등 저희가 아는 공식 주소가 아닙니다.',
  'link.brand_in_path': '슬래시 뒤에 {brand} 이름이 있지만, 사이트는 {official} 주소가 아닌 {domain}입니다.',
  'link.user_info': '브라우저는 이 링크에서 “@” 앞부분을 모두 무시합니다. 실제 연결되는 곳은 {host}입니다.',
  'link.text_mismatch': '링크에는 {shown} 주소가 보이지만 실제 연결되는 곳은 {host}입니다.',
  'link.decoy_host': '이 링크의 “{decoy}” 부분은 눈속임입니다. 실제 연결되는 곳은 {host}입니다.',
  'link.encoded_host': '주소가 목적지를 숨기는 코드로 쓰여 있습니다. 실제 주소는 {host}입니다.',
  'link.hidden_characters': '{host} 주소에 보이지 않는 문자가 숨어 있습니다. 필터를 피하려는 수법입니다.',
  'link.ip_host': '링크가 이름이 아닌 숫자 주소({host})로 연결됩니다. 기업은 이런 링크를 거의 보내지 않습니다.',
  'link.ipfs': '이 페이지는 누구나 익명으로 게시할 수 있는 파일 네트워크인 IPFS에 있습니다.',
  'link.temporary_host': '이 주소는 누구나 쓸 수 있는 임시 주소 서비스인 {service}의 것입니다.',
  'link.risky_ending': '주소의 끝이 “.{ending}”입니다. 정상 사이트도 쓰지만 사기에 유난히 자주 쓰입니다.',
  'link.shortener': '{host}의 단축 링크입니다. 실제로 어디로 연결되는지 보이지 않습니다.',
  'link.shared_host': '{service}에는 누구나 게시할 수 있으므로, 그 이름만으로는 누가 만든 페이지인지 알 수 없습니다.',
  'link.private_address': '{host} 주소는 본인의 기기나 네트워크 안에서만 작동합니다.',
  'link.program_download': '이 링크는 앱 스토어가 아닌 곳에서 프로그램({file})을 내려받습니다.',
  'link.hidden_page': '이 페이지는 사이트의 관리용 폴더에 있습니다. 침입자가 가짜 페이지를 자주 숨기는 곳입니다.',
  'link.bait_words': '주소에 사기 사이트가 즐겨 쓰는 단어가 있습니다: {words}.',
  'link.resembles_scams': '이 주소의 구성이 알려진 사기 링크와 비슷합니다.',
  'link.forwards': '링크가 {wrapper}에서 시작해 {host} 주소를 가리키므로 그 주소를 확인했습니다.',
  'link.official': '{domain} 주소는 {brand}의 공식 주소입니다.',
  'link.institution': '{domain} 주소는 공공 기관, 학교 또는 인가받은 은행만 쓸 수 있는 형태로 끝납니다.',
  'link.popular': '{domain} 주소는 널리 알려진 사이트입니다.',
};
