import type { PhoneSignalId } from '../signals.ts';

export const ko: Record<PhoneSignalId, string> = {
  'phone.premium_rate': '정보 이용료가 붙는 번호입니다. 전화하거나 문자를 보내면 요금이 많이 나올 수 있습니다.',
  'phone.satellite': '위성 또는 국제 통신망 번호입니다. 전화하면 요금이 많이 나올 수 있습니다.',
  'phone.looks_like_mobile': '이 영국 070 번호는 휴대전화처럼 보이지만 착신 전환 번호이며 요금이 더 비쌀 수 있습니다.',
  'phone.one_ring_range':
    '“한 번 울리고 끊는” 전화에 쓰여 온 대역의 국제 번호({country})입니다. 다시 걸면 요금이 많이 나옵니다.',
  'phone.maybe_premium':
    '적어도 한 나라({country})에서는 정보 이용료가 붙는 번호입니다. 거주 국가를 선택해 확인하세요.',
  'phone.disguised_digits': '번호가 숫자와 비슷한 문자로 쓰여 있습니다. 필터를 피하려는 수법입니다.',
  'phone.impossible': '존재할 수 없는 번호입니다. 발신 번호로 표시되었다면 조작되었거나 잘못 옮겨 적은 것입니다.',
  'phone.unassigned': '사용 중인 것으로 확인된 대역에 없는 번호입니다.',
  'phone.country_unknown': '어느 나라 번호인지 알 수 없습니다. +82처럼 국가 번호를 붙여 주세요.',
  'phone.foreign': '해외 번호입니다({country}).',
  'phone.mobile': '휴대전화 번호입니다({country}).',
  'phone.landline': '유선 전화번호입니다({country}).',
  'phone.toll_free': '수신자 부담 번호입니다({country}). 누구나 빌릴 수 있습니다.',
  'phone.internet_line': '인터넷 전화번호입니다({country}). 어디서든 사용할 수 있습니다.',
  'phone.ordinary': '형식이 올바른 번호입니다({country}).',
  'phone.international_service': '특정 국가에 속하지 않는 국제 서비스 번호입니다.',
  'phone.short_code': '단축 번호입니다. 소유자와 요금은 국가와 통신사에 따라 다릅니다.',
  'phone.helpline': '상담이나 신고를 위한 공식 번호입니다: {name}({country}), {year}년 기준.',
};
