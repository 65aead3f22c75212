import type { Span } from '../text/span.ts';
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
const CALL_PREFIX = /(?:call|tel|phone|on|at)$/i;

function isPhone(content: string, { span, digits, disguised }: WrittenNumber, country: string | undefined): boolean {
  if (digits.length < MIN_DIGITS || digits.length > MAX_DIGITS) return false;
  const before = content.slice(Math.max(0, span.start - CONTEXT), span.start);
  const after = content.slice(span.end, span.end + CONTEXT);
  const international = digits.startsWith('+');
  if (UNIT_AFTER.test(after) && !/^(?:x|ext)/i.test(after)) return false;
  if (international) return parseNumber(digits, country)?.number.isPossible() === true;

  const written = content.slice(span.start, span.end);
  if (PART_OF_A_CODE.test(before) && !CALL_PREFIX.test(before)) return false;
  if (DATE.test(written) || OTHER_FIGURE.test(written) || AMOUNT_BEFORE.test(before) || REFERENCE_BEFORE.test(before))
    return false;
  const invited = CALL_WORD.test(before) || CALL_WORD.test(after);
  // A bare run of digits could be anything, unless the text says to call it.
  if (!invited && !disguised && /^[1-9]\d*$|^[1-9]\d{0,2}(?:[. ]\d{3})*[. ]000$/.test(written)) return false;
  return parseNumber(digits, country)?.valid === true;
}

/** A run may go on past the number, as in "0800 123 4567 24/7", or hold two numbers. */
function splitRun(content: string, run: WrittenNumber, country: string | undefined): Span[] {
  const written = content.slice(run.span.start, run.span.end);
  const endsSentence = /\d{4}\. /.test(written);
  if (!endsSentence && isPhone(content, run, country)) return [run.span];
  const gap = / [-/–] |\. | \(| (?=\d{1,2}[/-]\d{1,2}$)|(?<=\d{9}) /.exec(written.slice(MIN_DIGITS));
  if (!gap) return [];
  const cut = run.span.start + MIN_DIGITS + gap.index;
  return [
    { start: run.span.start, end: cut },
    { start: cut + 1, end: run.span.end },
  ].flatMap(({ start, end }) =>
    findWrittenNumbers(content.slice(start, end), MIN_DIGITS).flatMap((part) =>
      splitRun(content, { ...part, span: { start: start + part.span.start, end: start + part.span.end } }, country),
    ),
  );
}

/** The phone numbers in a message, in order. `country` is where the reader lives. */
export function findPhones(content: string, country?: string): FoundPhone[] {
  return findWrittenNumbers(content, MIN_DIGITS)
    .flatMap((run) => splitRun(content, run, country))
    .map((span) => ({ span, raw: content.slice(span.start, span.end) }));
}
