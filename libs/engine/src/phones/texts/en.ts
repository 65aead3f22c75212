import type { PhoneSignalId } from '../signals.ts';

export const en: Record<PhoneSignalId, string> = {
  'phone.premium_rate': 'This is a premium-rate number. Calling or texting it can cost a lot.',
  'phone.satellite': 'This is a satellite or international network number. Calling it can cost a lot.',
  'phone.looks_like_mobile': 'This UK 070 number looks like a mobile, but it forwards calls and can cost more.',
  'phone.one_ring_range':
    'This is an international number ({country}) in a range used for “one ring” calls, where calling back is costly.',
  'phone.maybe_premium':
    'In at least one country ({country}) this is a premium-rate number. Choose your country to be sure.',
  'phone.disguised_digits': 'The number is written with look-alike characters. This is done to slip past filters.',
  'phone.impossible': 'No such number can exist. If it showed as a caller, it was forged or copied wrongly.',
  'phone.unassigned': 'This number is not in a range that we know to be in use.',
  'phone.country_unknown': 'We cannot tell which country this number is from. Add its country code, such as +44.',
  'phone.foreign': 'This number is from abroad ({country}).',
  'phone.mobile': 'This is a mobile number ({country}).',
  'phone.landline': 'This is a landline number ({country}).',
  'phone.toll_free': 'This is a toll-free number ({country}). Anyone can rent one.',
  'phone.internet_line': 'This is an internet phone number ({country}). It can be used from anywhere.',
  'phone.ordinary': 'This is a well-formed number ({country}).',
  'phone.international_service': 'This is an international service number that belongs to no one country.',
  'phone.short_code': 'This is a short code. Its owner and its price depend on the country and the network.',
  'phone.helpline': 'This is an official number for help or reports: {name} ({country}), as known in {year}.',
};
