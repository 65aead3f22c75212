import type { Language } from '@scamsieve/contracts/languages';
import type { ExampleName } from '@scamsieve/contracts/scan/examples';

// Model-written. The addresses end in .example, which nobody can register.
const PARCEL_LINK = 'https://dhl-redelivery.example/pay';
export const LOOKALIKE_LINK = 'https://paypal.com.account-check.example/login';

export const EXAMPLE_MESSAGES: Record<Language, Record<Exclude<ExampleName, 'link'>, string>> = {
  en: {
    parcel: `DHL: Your parcel is on hold. Pay the $1.99 fee today or it will be returned: ${PARCEL_LINK}`,
    relative:
      'Hi Mum, my phone broke and this is my new number. Can you send me $900 today? It is urgent, I can’t call.',
    code: 'Your verification code is 482913. Do not share it with anyone. We will never call to ask for it.',
  },
  es: {
    parcel: `DHL: Su paquete está retenido. Pague hoy la tasa de 1,99 € o será devuelto: ${PARCEL_LINK}`,
    relative:
      'Hola mamá, se me ha roto el móvil y este es mi nuevo número. ¿Puedes enviarme 900 € hoy? Es urgente, no puedo llamar.',
    code: 'Tu código de verificación es 482913. No lo compartas con nadie. Nunca te llamaremos para pedirlo.',
  },
  fr: {
    parcel: `DHL : votre colis est en attente. Payez les frais de 1,99 € aujourd’hui, sinon il sera retourné : ${PARCEL_LINK}`,
    relative:
      'Coucou maman, mon téléphone est cassé, voici mon nouveau numéro. Tu peux me faire un virement de 900 € ? C’est urgent, je ne peux pas appeler.',
    code: 'Votre code de vérification est 482913. Ne le communiquez à personne. Nous ne vous le demanderons jamais.',
  },
  de: {
    parcel: `DHL: Ihr Paket wird zurückgehalten. Zahlen Sie heute die Gebühr von 1,99 €, sonst geht es zurück: ${PARCEL_LINK}`,
    relative:
      'Hallo Mama, mein Handy ist kaputt, das ist meine neue Nummer. Kannst du mir heute 900 € überweisen? Es ist dringend, ich kann nicht anrufen.',
    code: 'Ihr Bestätigungscode lautet 482913. Geben Sie ihn nicht weiter. Wir fragen Sie niemals danach.',
  },
  it: {
    parcel: `DHL: il tuo pacco è in giacenza. Paga oggi la tariffa di 1,99 € o verrà restituito: ${PARCEL_LINK}`,
    relative:
      'Ciao mamma, ho rotto il telefono e questo è il mio nuovo numero. Puoi farmi un bonifico di 900 € oggi? È urgente, non posso chiamare.',
    code: 'Il tuo codice di verifica è 482913. Non condividerlo con nessuno. Non te lo chiederemo mai.',
  },
  pt: {
    parcel: `DHL: sua encomenda está retida. Pague hoje a taxa de R$ 9,90 ou ela será devolvida: ${PARCEL_LINK}`,
    relative:
      'Oi mãe, meu celular quebrou e este é meu número novo. Pode me fazer um Pix de R$ 900 hoje? É urgente, não posso ligar.',
    code: 'Seu código de verificação é 482913. Não compartilhe com ninguém. Nunca ligaremos para pedi-lo.',
  },
  zh: {
    parcel: `DHL：您的包裹已被扣留。请今天支付 12 元手续费，否则将被退回：${PARCEL_LINK}`,
    relative: '妈，我手机坏了，这是我的新号码。今天能给我转账 6000 元吗？很紧急，我现在不方便接电话。',
    code: '您的验证码是 482913，请勿告诉他人。我们绝不会打电话向您索要。',
  },
  ja: {
    parcel: `DHL：お荷物をお届けできませんでした。本日中に再配達の手数料300円をお支払いください。${PARCEL_LINK}`,
    relative:
      'お母さん、携帯が壊れて番号が変わったんだ。今日中に30万円振り込んでくれる？至急お願い、今は電話できない。',
    code: '認証コードは 482913 です。このコードは誰にも教えないでください。',
  },
  ko: {
    parcel: `DHL: 택배가 보관 중입니다. 오늘 수수료 2,500원을 결제하지 않으면 반송됩니다. ${PARCEL_LINK}`,
    relative: '엄마, 나 폰 고장 나서 새 번호야. 오늘 90만 원 송금해 줄 수 있어? 급해, 지금 통화는 안 돼.',
    code: '인증번호는 482913입니다. 타인에게 절대 알려주지 마세요.',
  },
  ar: {
    parcel: `DHL: شحنتك معلقة. ادفع رسوم التوصيل اليوم وإلا ستتم إعادتها: ${PARCEL_LINK}`,
    relative: 'مرحبا أمي، هاتفي تعطل وهذا رقمي الجديد. أرسلي لي 3000 ريال اليوم، الأمر عاجل ولا أستطيع الاتصال.',
    code: 'رمز التحقق الخاص بك هو 482913. لا تشاركه مع أي شخص.',
  },
  ru: {
    parcel: `DHL: ваша посылка задержана. Оплатите сбор 150 ₽ сегодня, иначе она будет возвращена: ${PARCEL_LINK}`,
    relative:
      'Мама, у меня сломался телефон, это мой новый номер. Переведи мне сегодня 50 000 ₽. Это срочно, позвонить не могу.',
    code: 'Ваш код подтверждения: 482913. Никому его не сообщайте.',
  },
  hi: {
    parcel: `DHL: आपका पार्सल रुका हुआ है। आज ही ₹25 शुल्क का भुगतान करें, वरना यह वापस चला जाएगा: ${PARCEL_LINK}`,
    relative: 'मम्मी, मेरा फ़ोन खराब हो गया, यह मेरा नया नंबर है। तुरंत ₹20,000 भेज दो, बहुत ज़रूरी है। मैं कॉल नहीं कर सकता।',
    code: 'आपका सत्यापन कोड 482913 है। इसे किसी के साथ साझा न करें।',
  },
};
