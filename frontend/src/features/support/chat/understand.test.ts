import { LANGUAGE_CODES } from '@scamsieve/contracts/languages';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { understand } from './understand.ts';

const FAQ = Object.fromEntries(
  LANGUAGE_CODES.map((language) => [
    language,
    JSON.parse(readFileSync(`${import.meta.dirname}/../../../shared/i18n/areas/faq/${language}.json`, 'utf8')),
  ]),
);
const IDS = Object.keys(FAQ.en.entries);
const inLanguage = (language, typed) => understand(typed, [FAQ[language], FAQ.en]);

// For each language: the eight questions in other words, a request for a human, and small talk.
// prettier-ignore
const SAID = {
  en: ['how does it work', 'how accurate are you', 'is it free?', 'do you store my messages', 'I was scammed yesterday', 'where do I report this', 'can my mum join', 'I want to cancel my free trial', 'let me talk to someone', 'what is the weather like'],
  es: ['como funciona esto', '¿es fiable?', 'cual es el precio', '¿guardáis mis datos?', 'me han estafado', 'quiero denunciar un número', 'invitar a mi madre', 'quiero darme de baja', 'quiero hablar con alguien', 'qué tiempo hace hoy'],
  fr: ['comment ca marche', 'est-ce fiable', 'c’est gratuit ?', 'gardez-vous mes données', 'je me suis fait arnaquer', 'je veux signaler un site', 'inviter ma mère', 'je veux un remboursement', "je veux parler à quelqu'un", 'personne ne sait quel temps il fait'],
  de: ['wie funktioniert das', 'wie zuverlässig ist das', 'ist das kostenlos', 'Datenschutz', 'ich wurde betrogen', 'Nummer melden', 'meine Oma einladen', 'Abo kündigen', 'ich möchte einen Mitarbeiter', 'wie ist das Wetter'],
  it: ['come funziona', 'è affidabile?', 'qual è il prezzo', 'salvate i miei dati?', 'sono stata truffata', 'voglio segnalare un sito', 'invitare mia nonna', 'voglio un rimborso', 'voglio un operatore', 'che tempo fa'],
  pt: ['como funciona', 'é confiável?', 'é gratis?', 'vocês guardam meus dados', 'caí num golpe', 'quero denunciar um site', 'convidar minha mãe', 'quero cancelar', 'falar com atendente', 'como está o tempo'],
  ru: ['как это работает', 'вы ошибаетесь?', 'это бесплатно?', 'вы храните мои данные', 'меня обманули', 'хочу пожаловаться на сайт', 'пригласить маму', 'хочу отписаться', 'позовите оператора', 'какая сегодня погода'],
  ar: ['كيف يعمل الموقع', 'ما مدى الدقة', 'ما هو السعر', 'سياسة الخصوصية', 'تعرضت للاحتيال', 'اريد الابلاغ عن موقع', 'اضافة والدتي', 'الغاء الاشتراك', 'أريد التحدث مع موظف', 'كيف الطقس اليوم'],
  hi: ['यह कैसे काम करता है', 'यह कितना सटीक है', 'क्या यह मुफ्त है', 'मेरा डेटा कहाँ जाता है', 'मेरे साथ ठगी हो गई', 'शिकायत करनी है', 'पापा को जोड़ना है', 'रिफंड चाहिए', 'मुझे किसी से बात करनी है', 'आज मौसम कैसा है'],
  ja: ['使い方を教えて', '精度はどのくらい', 'Proプランについて', 'データは保存されますか', 'だまされました', '通報したい', '祖母を招待したい', '解約したい', '担当者と話したい', '今日の天気は'],
  ko: ['사용법 알려 주세요', '얼마나 정확한가요', '무료인가요', '개인정보는 저장되나요', '사기를 당했어요', '신고하고 싶어요', '엄마를 초대하고 싶어요', '환불해 주세요', '상담원 연결', '오늘 날씨 어때요'],
  zh: ['这个怎么用', '准确吗', '要多少钱', '会保存我的数据吗', '我被骗了', '我要举报', '邀请妈妈', '我要退款', '转人工', '今天天气怎么样'],
};

describe.each(LANGUAGE_CODES)('in %s', (language) => {
  const answers = (questions) => questions.map((question) => inLanguage(language, question));
  const expected = IDS.map((entry) => ({ entry, wantsHuman: false }));

  test('each of the eight questions finds its own answer, as written and in other words', () => {
    expect(IDS).toHaveLength(8);
    expect(answers(IDS.map((id) => FAQ[language].entries[id].question))).toEqual(expected);
    expect(answers(SAID[language].slice(0, 8))).toEqual(expected);
  });

  test('a request for a human is heard, and small talk matches nothing', () => {
    expect(answers(SAID[language].slice(8))).toEqual([{ wantsHuman: true }, { wantsHuman: false }]);
  });

  test('case, spacing and the form of accents do not matter', () => {
    const varied = SAID[language].map(
      (said) => ` ${said.toUpperCase().normalize('NFD').replaceAll(' ', ' \u00a0')}!\n`,
    );
    expect(answers(varied)).toEqual(answers(SAID[language]));
  });

  test('every word is longer than two letters, where the script has letters', () => {
    const terms = Object.values(FAQ[language].entries).flatMap(({ keywords, hints }) =>
      `${keywords}, ${hints}`.split(', '),
    );
    const least = ['ja', 'ko', 'zh', 'hi'].includes(language) ? 2 : 3;
    expect(terms.filter((term) => term.replace('*', '').length < least)).toEqual([]);
  });
});

test.each(['human', 'person', 'agent', 'support', 'talk to someone', 'real person'])(
  '"%s" asks for a human in any language',
  (words) => {
    expect(inLanguage('ja', `${words} please`).wantsHuman).toBe(true);
  },
);

test.each(['a personal problem', 'message', '', '???', '.*'])('"%s" is not understood', (typed) => {
  expect(inLanguage('en', typed)).toEqual({ wantsHuman: false });
});

test('any text gets a known entry or none', () => {
  const property = fc.property(fc.constantFrom(...LANGUAGE_CODES), fc.string({ unit: 'binary' }), (language, typed) =>
    [undefined, ...IDS].includes(inLanguage(language, typed).entry),
  );
  fc.assert(property, { seed: 6, numRuns: 50 });
});
