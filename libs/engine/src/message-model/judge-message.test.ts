import { createEngine } from '../engine.ts';
import { gatherEvidence } from '../message/gather-evidence.ts';
import { loadModels } from '../models.ts';
import { readModelFile } from '../testing/model-files.ts';
import { join } from './join.ts';

const models = await loadModels(readModelFile);
const engine = createEngine(models);
const scan = (content) => engine.scan({ content, contentType: 'message' });

describe('an official link', () => {
  const OFFICIAL = 'https://www.paypal.com/signin';
  const joined = (kind, content) => join({ logOdds: 1, kind }, gatherEvidence(content, { linkModel: models.link }));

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

test('a link that was taken out counts as one that is unknown', () => {
  const evidence = gatherEvidence('Hello');
  const joined = (mentionsLink) => join({ logOdds: 1, kind: undefined, mentionsLink }, evidence);
  expect(joined(true)).toBeGreaterThan(joined(false));
});

test('a lure in the subject is not lost in the prose that follows', () => {
  const subject = 'Final notice: your parcel is held at customs, pay the release fee today or it will be destroyed';
  const prose = 'the river ran low that summer and the mill stood idle while the men went up to the hay '.repeat(12);
  expect(scan(`${subject}\n${prose}`).riskLevel).not.toBe('low');
});

test('wording alone can flag a message, but is slow to reach high', () => {
  const joined = (logOdds) => join({ logOdds, kind: undefined }, gatherEvidence('Hello'));
  expect(joined(3) - joined(2)).toBeLessThan(joined(1) - joined(0));
  expect(joined(2)).toBeGreaterThan(0);
});

test('the model cannot lower what the rules rate high', () => {
  const evidence = gatherEvidence('This is your bank. Transfer your savings to a safe account.');
  expect(join({ logOdds: -9, kind: undefined }, evidence)).toBeGreaterThan(1.73);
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
