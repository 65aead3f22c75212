import { createEngine } from '../engine.ts';
import { gatherEvidence } from '../message/gather-evidence.ts';
import { loadModels } from '../models.ts';
import { readModelFile } from '../testing/model-files.ts';
import { join } from './join.ts';
import { Reading } from './reading.ts';

const models = await loadModels(readModelFile);
const engine = createEngine(models);
const scan = (content) => engine.scan({ content, contentType: 'message' });

describe('an official link', () => {
  const OFFICIAL = 'https://www.paypal.com/signin';
  const joined = (kind, content) => join(1, { kind }, gatherEvidence(content, { linkModel: models.link }));

  test('lowers wording that is like phishing', () => {
    expect(joined('account_phishing', `Hello ${OFFICIAL}`)).toBeLessThan(joined('account_phishing', 'Hello'));
  });

  test.each([
    ['for a scam that needs no page', 'family_emergency', 'Hello'],
    ['beside a number to call', 'account_phishing', 'Hello +1 202 555 0143'],
    ['beside an unknown link', 'account_phishing', 'Hello https://go-7q.top/a'],
  ])('does nothing %s', (_, kind, content) => {
    expect(joined(kind, `${content} ${OFFICIAL}`)).toBeGreaterThanOrEqual(joined(kind, content));
  });
});

describe('links to social networks', () => {
  const NOTICE = 'Your parcel is on its way. Track it at https://www.ups.com/track';
  const hosts = (content) =>
    gatherEvidence(content, { linkModel: models.link })
      .destinations.map(({ host }) => host)
      .sort();
  const ROW = 'https://www.facebook.com/northfield https://twitter.com/northfield';

  test('are a footer when they stand in a row beside another link', () => {
    expect(hosts(`${NOTICE} ${ROW}`)).toEqual(['ups.com']);
  });

  test.each([
    ['there is one network', `${NOTICE} https://www.facebook.com/northfield https://www.facebook.com/depot`],
    ['there is no other link', `${ROW} https://www.instagram.com/northfield`],
  ])('are where the reader is sent when %s', (_, content) => {
    expect(hosts(content)).toContain('facebook.com');
  });

  test('do not hide a bad link', () => {
    expect(hosts(`${NOTICE} ${ROW} https://go-7q.top/a`)).toEqual(['go-7q.top', 'ups.com']);
  });
});

describe('wording like phishing that leads nowhere', () => {
  const isLowered = (content, kind = 'account_phishing') => {
    const evidence = gatherEvidence(content);
    const { leadsNowhere } = new Reading(models.message, evidence.normal.text);
    return join(1, { kind, leadsNowhere }, evidence) < join(1, { kind }, evidence);
  };

  test('counts for less', () => {
    expect(isLowered('Your profile was edited')).toBe(true);
  });

  test.each([
    ['a link', 'Your profile was edited https://go-7q.top/a'],
    ['a link that was taken out', 'Your profile was edited <url>'],
    ['a number', 'Your profile was edited +1 202 555 0143'],
    ['a mail address', 'Your profile was edited, desk@go-7q.top'],
    ['an account name', 'Your profile was edited @helpdesk7q'],
    ['a request', 'Your profile was edited. Reply with your password'],
    ['the length of a mail', 'Your profile was edited. '.repeat(20)],
  ])('counts in full with %s', (_, content) => {
    expect(isLowered(content)).toBe(false);
  });

  test('counts in full for a scam that needs only a reply', () => {
    expect(isLowered('Your profile was edited', 'family_emergency')).toBe(false);
  });
});

test('a link that was taken out counts as one that is unknown', () => {
  const evidence = gatherEvidence('Hello');
  const joined = (mentionsLink) => join(1, { mentionsLink }, evidence);
  expect(joined(true)).toBeGreaterThan(joined(false));
});

test('a lure in the subject is not lost in the prose that follows', () => {
  const subject = 'Final notice: your parcel is held at customs, pay the release fee today or it will be destroyed';
  const prose = 'the river ran low that summer and the mill stood idle while the men went up to the hay '.repeat(12);
  expect(scan(`${subject}\n${prose}`).riskLevel).not.toBe('low');
});

test('a scam with no full stop is not lost in the small talk around it', () => {
  const scam =
    'Your support plan has renewed for $349, to cancel it and get your refund call our billing desk within 24 hours';
  const talk = 'The roses have done well this year and the hedge needs cutting. We may go to the coast in June.';
  expect(scan(`${talk} ${scam} ${talk}`).riskLevel).not.toBe('low');
});

test.each([
  ['Korean', '주소 오류로 택배가 보류되었습니다. 오늘 안에 재배송비를 결제하세요 https://go-7q.top/a'],
  ['English', "Grandma it's me, I'm in jail and need bail money today, please don't tell mom, she can't know"],
  ['Portuguese', 'Sua encomenda está retida. Pague R$ 27,90 de taxa para liberar https://go-7q.top/a'],
])('highlights whole words in %s', (_, content) => {
  const words = scan(content).signals.filter(({ id }) => id === 'message.wording');
  expect(words).not.toEqual([]);
  for (const { start, end } of words) expect(content.charAt(start - 1) + content.charAt(end)).toMatch(/^[ ,.]*$/);
});

test('trusting the sender does not excuse a link that only the link model flags', () => {
  const request = { content: 'Hi Mum, new number. Photos at https://my-holiday.top/a' };
  expect(engine.scan({ content: 'https://my-holiday.top/a' }).riskLevel).not.toBe('low');
  expect(engine.scan({ ...request, answers: { confirmed_by_phone: 'yes' } })).toMatchObject({ riskLevel: 'high' });
});

test.each(['Are you on WhatsApp?', 'Congratulations on passing your test!', 'Envoie-moi les photos sur Telegram'])(
  'leaves a few everyday words alone: %s',
  (content) => expect(scan(content).riskLevel).toBe('low'),
);

test('wording alone can flag a message, but is slow to reach high', () => {
  const joined = (logOdds) => join(logOdds, {}, gatherEvidence('Hello'));
  expect(joined(3) - joined(2)).toBeLessThan(joined(1) - joined(0));
  expect(joined(2)).toBeGreaterThan(0);
});

test('the model cannot lower what the rules rate high', () => {
  const evidence = gatherEvidence('This is your bank. Transfer your savings to a safe account.');
  expect(join(-9, {}, evidence)).toBeGreaterThan(1.73);
});

test('a message that is only a link follows the link', () => {
  expect(scan('https://www.wikipedia.org/wiki/Rose').riskLevel).toBe('low');
  expect(scan('http://paypal.com.secure-7q.top/login').riskLevel).not.toBe('low');
});

test("highlights the scam's words, and not those that the reader added", () => {
  const before = 'The roses have done well this year. My neighbour got this yesterday and showed me. ';
  const scam = 'Congratulations, you have been selected for a free reward. Claim your prize before it expires!';
  const words = scan(`${before}${scam} We may go to the coast in June.`).signals.filter(
    ({ id }) => id === 'message.wording',
  );
  expect(words).not.toEqual([]);
  expect(words.filter(({ start, end }) => start < before.length || end > before.length + scam.length)).toEqual([]);
});

test.each([
  ['ar', 'تعذر تسليم شحنتك بسبب نقص العنوان. ادفع رسوم إعادة التوصيل اليوم', 'ستصل شحنتك غدًا قبل الظهر'],
  ['de', 'Ihr Paket liegt beim Zoll. Zahlen Sie heute die Gebühr, sonst geht es zurück', 'Ihr Paket kommt morgen'],
  ['en', 'Your parcel is stuck at customs. Pay the fee today or it goes back', 'Your parcel comes tomorrow'],
  ['es', 'Su paquete está retenido en aduanas. Pague hoy la tasa o será devuelto', 'Su paquete llega mañana'],
  ['fr', 'Votre colis est bloqué en douane. Payez les frais ce jour sinon il repart', 'Votre colis arrive demain'],
  ['hi', 'आपका पार्सल अधूरे पते के कारण रुका है। आज ही डिलीवरी शुल्क भरें', 'आपका पार्सल कल पहुँचेगा'],
  ['it', 'Il tuo pacco è fermo in dogana. Paga oggi le spese o tornerà indietro', 'Il tuo pacco arriva domani'],
  ['ja', '住所不明のため荷物を配達できません。本日中に再配達料をお支払いください', 'お荷物は明日届きます'],
  ['ko', '주소 오류로 택배가 보류되었습니다. 오늘 안에 재배송비를 결제하세요', '택배가 내일 도착합니다'],
  ['pt', 'Sua encomenda está retida na alfândega. Pague a taxa hoje ou ela volta', 'Sua encomenda chega amanhã'],
  ['ru', 'Посылка задержана на таможне. Оплатите сбор сегодня, иначе её вернут', 'Посылка придёт завтра'],
  ['zh', '您的包裹因地址不详无法派送，请今天支付重新派送费用', '您的包裹明天送达'],
])('tells a delivery scam from its twin in %s, and names it', (_, scam, twin) => {
  const link = 'https://northfield-depot.com/t';
  expect(scan(`${scam} ${link}`)).toMatchObject({ scamKind: 'delivery', scamType: 'Phishing Email/Message' });
  expect(scan(`${twin} https://www.dhl.com/track`).riskLevel).toBe('low');
});
