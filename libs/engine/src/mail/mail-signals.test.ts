import { parse } from '@scamsieve/contracts/parse';
import type { MailFacts } from '@scamsieve/contracts/scan/mail';
import { scanRequestSchema } from '@scamsieve/contracts/scan/request';
import fc from 'fast-check';
import { scan, signalIds } from '../testing/scan.ts';
import type { MailSignalId } from './signals.ts';

const TEXT = 'Here are the papers that we talked about on Tuesday.';
const from = (name, address, more = {}) => ({ senders: [{ name, address, ...more }] });
const ann = (more) => from('Ann Lee', 'ann@lee-joinery.com', more);
const file = (name) => ({ attachments: [name] });
const judge = (mail) => scan(TEXT, { mail });

const EXAMPLES: Record<MailSignalId, [fires: MailFacts, ...nearMisses: MailFacts[]]> = {
  'mail.brand_from_free_mailbox': [
    from('Microsoft Support', 'desk77@outlook.com'),
    from('Chase Miller', 'chase77@gmail.com'),
    from('ann@gmail.com', 'ann@gmail.com'),
  ],
  'mail.name_is_other_address': [
    from('boss@lee-joinery.com', 'x@mailer-4x.com'),
    from('ann@lee-joinery.com', 'ann@mail.lee-joinery.com'),
  ],
  'mail.lookalike_sender': [from('', 'service@paypa1.com'), from('', 'service@mail.paypal.com')],
  'mail.name_mismatch': [from('PayPal', 'news@lee-joinery.com'), from('PayPal', 'service@PayPal.com')],
  'mail.no_real_address': [from('Post Office', 'parcels@postoffice'), ann({}), { senders: [{ name: 'Ann' }] }],
  'mail.reply_to_free_mailbox': [
    ann({ replyTo: 'ann.lee@gmail.com' }),
    from('Ann', 'ann@gmail.com', { replyTo: 'ann.lee@gmail.com' }),
  ],
  'mail.reply_to_elsewhere': [ann({ replyTo: 'ann@lee-joinery.net' }), ann({ replyTo: 'a@desk.lee-joinery.com' })],
  'mail.forged_sender': [ann({ dmarc: 'FAIL' }), ann({ dmarc: 'none' })],
  'mail.unproven_sender': [ann({ spf: 'softfail', dkim: 'none' }), ann({ spf: 'fail', dkim: 'pass' })],
  'mail.disguised_attachment': [file('Invoice.PDF  .exe.'), file('invoice.exe.pdf')],
  'mail.program_attachment': [file('update.msi'), file('exe')],
  'mail.active_attachment': [file('voicemail.html'), file('accounts.xlsx')],
  'mail.archive_attachment': [file('photos.zip'), file('zip codes.txt')],
  'mail.sender_confirmed': [
    from('PayPal', 'service@paypal.com', { dmarc: 'pass' }),
    from('Ann', 'ann@gmail.com', { dmarc: 'pass' }),
  ],
};

test.each(Object.entries(EXAMPLES))('%s fires, and its near misses raise nothing', (id, [fires, ...nearMisses]) => {
  expect(signalIds(judge(fires))).toEqual([id]);
  expect(judge(fires).signals[0].message).not.toMatch(/[{}]/);
  for (const mail of nearMisses) expect(judge(mail).signals).toEqual([]);
});

test('a program flags harmless words, and one failed check does not', () => {
  expect(judge(file('scan\u202efdp.exe'))).toMatchObject({ riskLevel: 'high', scamKind: 'malware' });
  expect(judge(ann({ dmarc: 'fail' })).riskLevel).toBe('low');
  expect(judge(from('PayPal', 'a@lee-joinery.com', { dmarc: 'fail' })).riskLevel).toBe('high');
});

test('a confirmed sender clears no scam', () => {
  const content = 'To keep your access, reply with your password.';
  const [mail] = EXAMPLES['mail.sender_confirmed'];
  expect(scan(content, { mail }).score).toBe(scan(content).score);
});

test('the result says what of the mail was not checked', () => {
  const { notChecked } = judge({ attachments: ['a.pdf'], shortened: true });
  expect(notChecked.map(({ id }) => id)).toEqual(expect.arrayContaining(['attachments', 'rest_of_mail']));
});

test.each([[[]], ['a'], [{ constructor: 1 }], [{ senders: [{ name: 5 }] }], [{ attachments: Array(21).fill('a') }]])(
  'a request with the mail facts %j is refused',
  (mail) => expect(() => parse(scanRequestSchema, { content: TEXT, mail })).toThrow(/^mail may hold only/),
);

test('no facts make the engine throw, or lower a score', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.emailAddress());
  const senders = fc.array(fc.record({ name: text, address: text, replyTo: text, dmarc: text }), { maxLength: 3 });
  const property = fc.property(fc.record({ senders, attachments: fc.array(text) }), (mail) => {
    expect(judge(mail).score).toBeGreaterThanOrEqual(scan(TEXT).score);
  });
  fc.assert(property, { seed: 7 });
});
