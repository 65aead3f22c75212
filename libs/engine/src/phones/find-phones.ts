import type { FoundPhone } from './found-phone.ts';
import { parseNumber } from './parse-number.ts';
import { findWrittenNumbers, type WrittenNumber } from './written-number.ts';

const MIN_DIGITS = 7;
const MAX_DIGITS = 17;
const CONTEXT = 28;

const DATE =
  /(?<![\d.-])(?:[0-3]?\d([./-])[0-3]?\d\1(?:19|20)?\d\d|(?:19|20)\d\d([./-])[01]?\d\2[0-3]?\d)(?!\d|\1\d|\2\d)/;
const OTHER_FIGURE =
  /^(?:\d{1,3}(?:\.\d{1,3}){3}|\d+\.\d{1,2}|(?:19|20)\d\d ?[-–/] ?(?:19|20)\d\d|\d{5}-\d{4}|\d{3}-\d\d-\d{4}|\d+[*_]+\d+)$/;
const PART_OF_A_CODE = /(?:[\p{sc=Latin}\d][-/_]?|[#№=/*$€£¥₹₩₽]|\d[,.:])$/u;
const AMOUNT_BEFORE = /(?:[$€£¥₹₩₽]|\b(?:rs|inr|usd|eur|gbp|ngn|brl|aed|sar))\.? ?$/i;
const UNIT_AFTER = /^(?:[@\p{sc=Latin}]|[,:]\d| ?(?:[%$€£¥₹₩₽円元원]|(?:usd|eur|euros?|gbp|rub|km)\b|руб|ريال))/iu;
const REFERENCE_BEFORE =
  /(?:\b(?:order|invoice|tracking|ref|reference|account|acct|a\/c|card|code|otp|pin|id|case|ticket|booking|policy|awb|utr|txn|transaction|iban|isbn|pedido|factura|c[oó]digo|cuenta|conta|cpf|cnpj|commande|facture|colis|dossier|bestell\w*|rechnung\w*|kunden(?:nummer|nr)|sendung\w*|konto\w*|ordine|fattura|codice)|заказа?|сч[её]т|код|订单号?|单号|验证码|账号|注文番号|伝票番号|주문번호|운송장|계좌|الطلب|رمز|ऑर्डर)(?:[ .:：#-]{0,3}(?:number|no|nr|num|n[°º]|id|is|número|numéro|numero))?[ .:：#№-]{0,4}$/iu;
const CALL_WORD =
  /call|phone|\btel|dial|contact|text|sms|whatsapp|helpline|hotline|mobile|ll[aá]m|teléf|appel|tél|ruf|chiam|lig(?:ue|ar)|звон|тел|电|電|热线|联系|連絡|전화|문의|연락|اتص|هاتف|واتس|कॉल|संपर्क|फ़?ोन|☎|📞/iu;
const PLAIN_FIGURE = /^[1-9]\d*$|^[1-9]\d{0,2}(?:[. ]\d{3})*[. ]000$/;
const ENDS_SENTENCE = /\d{4}\. /;
const LIKELY_END = / [-/–] |\. | \(| (?=\d{1,2}[/-]\d{1,2}$)|(?<=\d{9}) /;
const CALL_PREFIX = /(?:call|tel|phone|on|at)$/i;

/** Whether the digits are a date, an amount or a reference, by their form or by the words before them. */
function isOtherFigure(written: string, before: string): boolean {
  if (PART_OF_A_CODE.test(before) && !CALL_PREFIX.test(before)) return true;
  if (DATE.test(written.replaceAll(' / ', '/')) || OTHER_FIGURE.test(written)) return true;
  return AMOUNT_BEFORE.test(before) || REFERENCE_BEFORE.test(before);
}

function readPhone(content: string, run: WrittenNumber, country: string | undefined): FoundPhone | undefined {
  const { span, digits, disguised } = run;
  if (digits.length < MIN_DIGITS || digits.length > MAX_DIGITS) return undefined;
  const raw = content.slice(span.start, span.end);
  const before = content.slice(Math.max(0, span.start - CONTEXT), span.start);
  const after = content.slice(span.end, span.end + CONTEXT);
  if (UNIT_AFTER.test(after) && !/^(?:x|ext)/i.test(after)) return undefined;
  if (digits.startsWith('+')) {
    const parsed = parseNumber(digits, country);
    return parsed && (parsed.valid || parsed.number.isPossible()) ? { span, raw, parsed } : undefined;
  }

  if (isOtherFigure(raw, before)) return undefined;
  const invited = disguised || CALL_WORD.test(before) || CALL_WORD.test(after);
  // A bare run of digits could be anything, unless the text says to call it.
  if (!invited && PLAIN_FIGURE.test(raw)) return undefined;
  const parsed = parseNumber(digits, country);
  // One country's mobile is another's premium line, so such a guess needs that invitation too.
  const isRashGuess = parsed?.guessed === true && parsed.type === 'PREMIUM_RATE' && !invited;
  return parsed?.valid && !isRashGuess ? { span, raw, parsed } : undefined;
}

/** The numbers between two offsets. A run of digits may go on past one, as in "0800 123 4567 24/7", or hold two. */
function findBetween(content: string, from: number, to: number, country: string | undefined): FoundPhone[] {
  return findWrittenNumbers(content.slice(from, to), MIN_DIGITS).flatMap((run) => {
    const span = { start: from + run.span.start, end: from + run.span.end };
    const written = content.slice(span.start, span.end);
    const phone = ENDS_SENTENCE.test(written) ? undefined : readPhone(content, { ...run, span }, country);
    if (phone) return [phone];
    const gap = LIKELY_END.exec(written.slice(MIN_DIGITS));
    if (!gap) return [];
    const cut = span.start + MIN_DIGITS + gap.index;
    return [...findBetween(content, span.start, cut, country), ...findBetween(content, cut + 1, span.end, country)];
  });
}

/** The phone numbers in a message, in order. `country` is where the reader lives. */
export const findPhones = (content: string, country?: string): FoundPhone[] =>
  findBetween(content, 0, content.length, country);
