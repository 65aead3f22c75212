export interface Payment {
  target?: string;
  amount?: string;
}

const joined = (...parts: (string | null | undefined)[]): string => parts.filter(Boolean).join(', ');
const money = (amount?: string | null, currency?: string | null): string | undefined =>
  amount ? `${amount} ${currency ?? ''}`.trim() : undefined;

/** EMV's fields: two digits of id, two of length, then the value. */
function emvFields(text: string): Map<string, string> {
  const fields = new Map<string, string>();
  for (let at = 0; /^\d{4}$/u.test(text.slice(at, at + 4));) {
    const end = at + 4 + Number(text.slice(at + 2, at + 4));
    fields.set(text.slice(at, at + 2), text.slice(at + 4, end));
    at = end;
  }
  return fields;
}

const EMV_CURRENCIES: Record<string, string> = { 986: 'BRL', 702: 'SGD', 356: 'INR', 764: 'THB', 840: 'USD' };

/** Who is paid and how much, for UPI, EMV (Pix, PayNow), SEPA, Swiss, Russian, WeChat, Alipay and PayPal codes. */
export function readPayment(text: string, url: URL | undefined): Payment | undefined {
  const lines = text.split(/\r?\n/u);
  if (url?.protocol === 'upi:') {
    const field = (name: string): string | null => url.searchParams.get(name);
    return { target: joined(field('pn'), field('pa')), amount: money(field('am'), field('cu') ?? 'INR') };
  }
  if (/^00020[12]\d{4}/u.test(text)) {
    const fields = emvFields(text);
    const currency = EMV_CURRENCIES[fields.get('53') ?? ''];
    return { target: joined(fields.get('59'), fields.get('60')), amount: money(fields.get('54'), currency) };
  }
  if (lines[0] === 'BCD') {
    return { target: joined(lines[5], lines[6]), amount: money(lines[7]?.slice(3), lines[7]?.slice(0, 3)) };
  }
  if (lines[0] === 'SPC') return { target: joined(lines[5], lines[3]), amount: money(lines[18], lines[19]) };
  if (/^ST0001\d\|/u.test(text)) {
    const field = (name: string): string | undefined => new RegExp(`\\|${name}=([^|]*)`, 'iu').exec(text)?.[1];
    const kopecks = Number(field('Sum'));
    return {
      target: joined(field('Name'), field('PersonalAcc')),
      amount: money(kopecks ? (kopecks / 100).toFixed(2) : '', 'RUB'),
    };
  }
  const isPaymentApp = /^(?:wxp|alipays?|payto):/iu.test(text);
  const isPaymentSite = /^(?:www\.)?(?:qr\.alipay\.com|qr\.nspk\.ru|paypal\.me|cash\.app|venmo\.com)$/u.test(
    url?.hostname ?? '',
  );
  return isPaymentApp || isPaymentSite ? { target: text } : undefined;
}
