import type { PhoneSignalId } from '../signals.ts';

export const zh: Record<PhoneSignalId, string> = {
  'phone.premium_rate': '这是高额收费号码。拨打或发短信可能花费很多。',
  'phone.satellite': '这是卫星或国际网络号码。拨打可能花费很多。',
  'phone.looks_like_mobile': '这个英国 070 号码看起来像手机号，其实是转接号码，费用可能更高。',
  'phone.one_ring_range': '这是国际号码（{country}），所在号段曾被用于“响一声”电话，回拨费用很高。',
  'phone.maybe_premium': '在至少一个国家（{country}），这是高额收费号码。请选择您所在的国家以便确认。',
  'phone.disguised_digits': '号码是用形似数字的字符写成的。这样做是为了躲过过滤。',
  'phone.impossible': '这个号码不可能存在。如果它出现在来电显示中，那就是伪造的或抄错了。',
  'phone.unassigned': '这个号码不在我们所知的已启用号段内。',
  'phone.country_unknown': '我们无法判断这个号码来自哪个国家。请加上国家代码，例如 +86。',
  'phone.foreign': '这个号码来自境外（{country}）。',
  'phone.mobile': '这是手机号码（{country}）。',
  'phone.landline': '这是固定电话号码（{country}）。',
  'phone.toll_free': '这是免费电话号码（{country}）。任何人都可以租用。',
  'phone.internet_line': '这是网络电话号码（{country}），在任何地方都能使用。',
  'phone.ordinary': '这是格式正确的号码（{country}）。',
  'phone.international_service': '这是不属于任何一个国家的国际服务号码。',
  'phone.short_code': '这是短号码。其所有者和资费因国家和运营商而异。',
  'phone.helpline': '这是官方求助或举报号码：{name}（{country}），依据 {year} 年的资料。',
};
