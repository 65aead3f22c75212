import { LANGUAGE_CODES, type Language } from '@scamsieve/contracts/languages';
import { scan, signalIds } from '../testing/scan.ts';

const LINK = 'https://go-7q.top/a';

const SAMPLES: Record<Language, Record<'codeTheft' | 'code' | 'parcel' | 'delivered' | 'newNumber', string>> = {
  en: {
    codeTheft: 'You will get a code in a moment, send it to me.',
    code: 'Your code is 481516. Never share this code.',
    parcel: `Your parcel could not be delivered. Pay the fee immediately: ${LINK}`,
    delivered: 'We could not deliver your parcel. It is at the post office for ten days.',
    newNumber: 'Hi Dad, I broke my phone. Can you lend me 500 pounds?',
  },
  es: {
    codeTheft: 'Te llegó un código por error, ¿me lo pasas?',
    code: 'Tu código es 481516. No compartas este código.',
    parcel: `Su paquete está retenido. Pague las tasas de inmediato: ${LINK}`,
    delivered: 'No hemos podido entregar su paquete. Estará diez días en la oficina.',
    newNumber: 'Hola mamá, este es mi nuevo número. ¿Me prestas 500 euros?',
  },
  fr: {
    codeTheft: 'Tu vas recevoir un code, envoie-le-moi vite.',
    code: 'Votre code est 481516. Ne communiquez jamais ce code.',
    parcel: `Votre colis n'a pas pu être livré. Réglez les frais immédiatement : ${LINK}`,
    delivered: "Votre colis n'a pas pu être livré. Il vous attend au bureau de poste.",
    newNumber: "Coucou maman, c'est mon nouveau numéro. Tu peux me prêter 500 euros ?",
  },
  de: {
    codeTheft: 'Du bekommst gleich einen Code, schick ihn mir bitte.',
    code: 'Ihr Code lautet 481516. Teilen Sie den Code niemals mit anderen.',
    parcel: `Ihr Paket konnte nicht zugestellt werden. Zahlen Sie sofort die Zollgebühr: ${LINK}`,
    delivered: 'Ihr Paket konnte nicht zugestellt werden. Es liegt in der Filiale bereit.',
    newNumber: 'Hallo Papa, das ist meine neue Nummer. Kannst du mir Geld leihen?',
  },
  it: {
    codeTheft: 'Ti è arrivato un codice per sbaglio, me lo mandi?',
    code: 'Il tuo codice è 481516. Non condividere il codice.',
    parcel: `Il tuo pacco è trattenuto. Paga subito le spese di spedizione: ${LINK}`,
    delivered: 'Il tuo pacco è in giacenza presso l’ufficio postale per dieci giorni.',
    newNumber: 'Ciao mamma, questo è il mio nuovo numero. Mi presti 500 euro?',
  },
  pt: {
    codeTheft: 'Chegou um código no seu celular, me passa por favor.',
    code: 'Seu código é 481516. Não compartilhe este código.',
    parcel: `Sua encomenda está retida. Pague a taxa imediatamente: ${LINK}`,
    delivered: 'Não foi possível entregar sua encomenda. Tentaremos de novo amanhã.',
    newNumber: 'Oi mãe, troquei de número. Me empresta 500 reais?',
  },
  zh: {
    codeTheft: '你手机上会收到一个验证码，发给我一下。',
    code: '您的验证码是481516，请勿泄露验证码。',
    parcel: `您的包裹无法派送，请立即支付运费：${LINK}`,
    delivered: '您的包裹无法派送，已放在小区驿站。',
    newNumber: '妈，我手机坏了，这是新号码，先借我5000元。',
  },
  ja: {
    codeTheft: 'いま届いた認証コードを教えてください。',
    code: '認証コードは481516です。このコードは誰にも教えないでください。',
    parcel: `お荷物を持ち帰りました。至急、手数料をお支払いください。${LINK}`,
    delivered: 'ご不在のためお荷物を持ち帰りました。明日また伺います。',
    newNumber: '母さん、番号が変わったよ。50万円貸してくれない？',
  },
  ko: {
    codeTheft: '방금 간 인증번호 좀 알려줘.',
    code: '인증번호는 481516입니다. 인증번호를 타인에게 알려주지 마세요.',
    parcel: `택배 주소 불일치로 보관 중입니다. 배송비를 즉시 납부하세요 ${LINK}`,
    delivered: '택배가 경비실에 보관 중입니다.',
    newNumber: '엄마 나 폰 고장나서 임시 번호야. 50만원만 빌려줘.',
  },
  ar: {
    codeTheft: 'وصلك رمز بالخطأ، أرسل لي الرمز من فضلك.',
    code: 'رمز التحقق هو ٤٨١٥١٦. لا تشارك الرمز مع أحد.',
    parcel: `تعذر تسليم شحنتك. ادفع الرسوم فوراً: ${LINK}`,
    delivered: 'تعذر تسليم شحنتك اليوم وسنحاول غداً.',
    newNumber: 'ماما هذا رقمي الجديد، حولي لي ٥٠٠ ريال.',
  },
  ru: {
    codeTheft: 'Вам сейчас придёт код, продиктуйте его.',
    code: 'Ваш код 481516. Никому не сообщайте код.',
    parcel: `Ваша посылка задержана. Срочно оплатите пошлину: ${LINK}`,
    delivered: 'Посылку не удалось доставить. Она ждёт вас в отделении.',
    newNumber: 'Мам, это мой новый номер. Одолжи 5000 рублей.',
  },
  hi: {
    codeTheft: 'आपके फ़ोन पर एक ओटीपी आया होगा, मुझे बताइए।',
    code: 'आपका ओटीपी 481516 है। यह ओटीपी किसी को न बताएं।',
    parcel: `आपका पार्सल रोक लिया गया है। तुरंत शुल्क का भुगतान करें: ${LINK}`,
    delivered: 'आपका पार्सल आज डिलीवर नहीं हो सका। हम कल फिर आएंगे।',
    newNumber: 'पापा, यह मेरा नया नंबर है। 5000 रुपये उधार चाहिए।',
  },
};

describe.each(LANGUAGE_CODES)('in %s', (language) => {
  const { codeTheft, code, parcel, delivered, newNumber } = SAMPLES[language];

  test('asking for a code is high', () => {
    expect(scan(codeTheft)).toMatchObject({ riskLevel: 'high', scamKind: 'code_theft' });
  });

  test('sending a code with a warning raises no flag', () => {
    const verdict = scan(code);
    expect(verdict.redFlags).toEqual([]);
    expect(signalIds(verdict)).toEqual(['message.contains_code', 'message.warns_not_to_share']);
  });

  test('a fee for a parcel is high, and a missed delivery is low', () => {
    expect(scan(parcel)).toMatchObject({ riskLevel: 'high', scamKind: 'delivery' });
    expect(scan(delivered).riskLevel).toBe('low');
  });

  test('a relative who wants money on a new number is flagged', () => {
    expect(scan(newNumber)).toMatchObject({ scamKind: 'family_emergency', questions: [{ id: 'confirmed_by_phone' }] });
  });
});
