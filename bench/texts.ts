/** Model-written inputs: about half are scams, and most hold a link or a number. `#` becomes a serial number. */
const TEMPLATES = [
  'Your parcel could not be delivered because the address is incomplete. Pay the 1.99 fee within 24 hours: https://parcel-redo-#.top/pay',
  'Your order # has shipped and should arrive on Thursday. Track it at https://www.ups.com/track?tracknum=1Z#',
  'URGENT: unusual sign-in on your account. Confirm your password now at http://secure-paypal-#.com/login or it will be closed.',
  '# is your verification code. It expires in 10 minutes. Never share it with anyone, not even with us.',
  'Hi Mum, I dropped my phone and this is my new number. Can you pay invoice # for me today? I will pay you back.',
  'Reminder: your dental appointment is tomorrow at 9:30. Reply C to confirm or call 020 7946 0321 to change it. Ref #',
  'Final notice #: you have an unpaid toll of $6.99. Settle it today to avoid a $50 penalty: https://toll-services-#.vip/us',
  'A card payment of $42.10 at Corner Grocery was approved on your card ending 4410. Receipt #.',
  'Su paquete # está retenido en aduanas. Pague las tasas hoy mismo en https://correos-envio-#.info/pago',
  'Ihre Rechnung # für Dezember steht in der App bereit. Der Betrag wird am 15. abgebucht.',
  '【快递】您的包裹#因地址不详无法派送，请立即点击 http://kd-#.top/a 更新信息并支付费用。',
  'Running ten minutes late, sorry! Order me a flat white and get us a table by the window. Booking is #.',
  'Thank you for renewing your antivirus plan for $399.99, order #. If you did not authorise this, call +1 202 555 0143 at once.',
  'https://www.wikipedia.org/wiki/Special:Search?search=#',
  'https://appleid-verify-#.web.app/signin',
  'We found your CV online. Earn $300 a day rating products from home, no experience needed. Message us on WhatsApp, code #.',
];

export const TEMPLATE_COUNT = TEMPLATES.length;

/** A different text for every serial number. */
export function sampleText(serial: number): string {
  return (TEMPLATES[serial % TEMPLATE_COUNT] ?? '').replaceAll('#', String(100_000 + serial));
}
