import {
  isSupportedCountry,
  parsePhoneNumberFromString,
  type CountryCode,
  type PhoneNumber,
  type PhoneNumberType,
} from 'libphonenumber-js/max';

/** Numbering plans to try when the reader's country is unknown, by what a national number looks like there. */
const LIKELY_PLANS: [RegExp, CountryCode[]][] = [
  [/^1?[2-9]\d{9}$/, ['US']],
  [/^0[1-9]\d{7,10}$/, ['GB', 'FR', 'DE', 'JP', 'KR', 'AU', 'IT', 'IN', 'BR', 'SA']],
  [/^(?:1[3-9]\d{9}|[48]00\d{7})$/, ['CN']],
  [/^(?:[6-9]\d{9}|1800\d{6,7})$/, ['IN']],
  [/^[78]\d{10}$/, ['RU']],
  [/^[6-9]\d{8}$/, ['ES', 'PT']],
  [/^3\d{9}$/, ['IT']],
  [/^[1-9]{2}9\d{8}$/, ['BR']],
];

export interface ParsedNumber {
  number: PhoneNumber;
  /** Known exactly when the number is valid. */
  type?: PhoneNumberType;
  valid: boolean;
  /** The country is neither written nor the reader's, but one whose plan the number fits. */
  guessed: boolean;
}

function parse(digits: string, defaultCountry: CountryCode | undefined, guessed: boolean): ParsedNumber | undefined {
  const number = parsePhoneNumberFromString(digits, { defaultCountry, extract: false });
  const type = number?.getType();
  return number && { number, type, valid: type !== undefined, guessed };
}

function guess(digits: string): ParsedNumber | undefined {
  for (const [shape, countries] of LIKELY_PLANS) {
    for (const country of shape.test(digits) ? countries : []) {
      const parsed = parse(digits, country, true);
      if (parsed?.valid) return parsed;
    }
  }
  // Chat apps show international numbers without the plus.
  const international = /^[1-9]\d{10,13}$/.test(digits) ? parse(`+${digits}`, undefined, true) : undefined;
  return international?.valid ? international : undefined;
}

/** Reads digits as dialled from `country`. A national number from elsewhere is matched to a likely plan. */
export function parseNumber(digits: string, country: string | undefined): ParsedNumber | undefined {
  if (digits.startsWith('+')) return parse(digits, undefined, false);
  const home = country !== undefined && isSupportedCountry(country) ? parse(digits, country, false) : undefined;
  if (home?.valid) return home;
  const abroad = /^(?:00|011)[1-9]\d{7}/.test(digits)
    ? parse(digits.replace(/^(?:00|011)/, '+'), undefined, false)
    : undefined;
  return abroad?.valid ? abroad : (guess(digits) ?? home);
}
