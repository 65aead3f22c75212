import type { PhoneNumber, PhoneNumberType } from 'libphonenumber-js/max';
import type { Finding } from '../signals/signal.ts';
import { findCost } from './costly-ranges.ts';
import type { FoundPhone } from './found-phone.ts';
import { HELPLINES, HELPLINES_AS_OF, type Helpline } from './helplines.ts';
import { parseNumber, type ParsedNumber } from './parse-number.ts';
import type { PhoneSignalId } from './signals.ts';
import { findWrittenNumbers, type WrittenNumber } from './written-number.ts';

export type LineType = 'mobile' | 'landline' | 'toll_free' | 'premium' | 'voip' | 'short_code' | 'other';

export interface PhoneCheck {
  findings: Finding<PhoneSignalId>[];
  /** Absent when the number's country is only a guess. */
  e164?: string;
  /** The same, even then. */
  number?: string;
  country?: string;
  lineType?: LineType;
  valid: boolean;
  helpline: boolean;
}

const MAX_SHORT_CODE_LENGTH = 6;
const MAX_DIALLED_LENGTH = 17;
const LINES: Partial<Record<PhoneNumberType, { type: LineType; signal?: PhoneSignalId }>> = {
  MOBILE: { type: 'mobile', signal: 'phone.mobile' },
  FIXED_LINE: { type: 'landline', signal: 'phone.landline' },
  TOLL_FREE: { type: 'toll_free', signal: 'phone.toll_free' },
  VOIP: { type: 'voip', signal: 'phone.internet_line' },
  PREMIUM_RATE: { type: 'premium' },
};
const KEYPAD = '22233344455566677778889999';
const VANITY = /^(\+?1?[ .(-]{0,2}(?:8(?:00|33|44|55|66|77|88)|900)[.)-] ?)([a-z\d]+(?:-[a-z\d]+){0,2})$/i;

/** Spells out "1-800-FLOWERS". Letters anywhere else are a name, not keys. */
function dialLetters(raw: string): string {
  const [, prefix, word] = VANITY.exec(raw) ?? [];
  if (!prefix || !word || word.replaceAll('-', '').length !== 7) return raw;
  return prefix + word.toLowerCase().replace(/[a-z]/g, (letter) => KEYPAD.charAt(letter.charCodeAt(0) - 97));
}

function readNumber({ raw, span }: FoundPhone): WrittenNumber | undefined {
  const [longest] = findWrittenNumbers(dialLetters(raw)).sort((a, b) => b.digits.length - a.digits.length);
  return (
    longest && { ...longest, span: { start: span.start + longest.span.start, end: span.start + longest.span.end } }
  );
}

function findHelpline(
  digits: string,
  number: PhoneNumber | undefined,
  country: string | undefined,
): Helpline | undefined {
  return HELPLINES.find((line) => {
    if (line.number === digits && (country === undefined || country === line.country)) return true;
    if (!number || !line.number.endsWith(number.nationalNumber)) return false;
    return parseNumber(line.number, line.country)?.number.number === number.number;
  });
}

function describeLine({ number, type, guessed }: ParsedNumber, home: string | undefined): Finding<PhoneSignalId>[] {
  const { country } = number;
  if (guessed) return [{ id: 'phone.country_unknown' }];
  if (!country) return [{ id: 'phone.international_service' }];
  const line: Finding<PhoneSignalId> = { id: (type && LINES[type]?.signal) ?? 'phone.ordinary', values: { country } };
  return home !== undefined && home !== country ? [line, { id: 'phone.foreign', values: { country } }] : [line];
}

function describeInvalid(digits: string, parsed: ParsedNumber | undefined): PhoneSignalId {
  if (parsed?.number.isPossible()) return 'phone.unassigned';
  if (digits.startsWith('+') || digits.length > MAX_DIALLED_LENGTH) return 'phone.impossible';
  return 'phone.country_unknown';
}

function checkDigits(digits: string, home: string | undefined, found: ParsedNumber | undefined): PhoneCheck {
  const isShort = !digits.startsWith('+') && digits.length <= MAX_SHORT_CODE_LENGTH;
  const parsed =
    digits.length > MAX_DIALLED_LENGTH + 4 || (isShort && !home) ? undefined : (found ?? parseNumber(digits, home));
  const type = parsed?.type;
  const known = parsed?.valid && !parsed.guessed ? parsed.number : undefined;
  const lineType = isShort ? 'short_code' : type && (LINES[type]?.type ?? 'other');
  const facts = {
    e164: known?.number,
    number: !isShort && parsed?.number.isPossible() ? parsed.number.number : undefined,
    country: known?.country,
    lineType,
    valid: isShort || parsed?.valid === true,
    helpline: false,
  };

  const helpline = findHelpline(digits, parsed?.number, home);
  if (helpline) {
    const values = { name: helpline.name, country: helpline.country, year: HELPLINES_AS_OF };
    return {
      ...facts,
      country: helpline.country,
      valid: true,
      helpline: true,
      findings: [{ id: 'phone.helpline', values }],
    };
  }
  const cost = parsed && findCost(parsed, home);
  if (cost) return { ...facts, findings: [cost] };
  if (isShort) return { ...facts, findings: [{ id: 'phone.short_code' }] };
  return {
    ...facts,
    findings: parsed?.valid ? describeLine(parsed, home) : [{ id: describeInvalid(digits, parsed) }],
  };
}

/** Judges a number by its form and range. `country` is where the reader lives. */
export function checkPhone(phone: FoundPhone, country?: string): PhoneCheck {
  const written = readNumber(phone);
  if (!written) return { findings: [{ id: 'phone.impossible', span: phone.span }], valid: false, helpline: false };
  const check = checkDigits(written.digits, country, phone.parsed);
  if (written.disguised) check.findings.unshift({ id: 'phone.disguised_digits' });
  return { ...check, findings: check.findings.map((finding) => ({ ...finding, span: written.span })) };
}
