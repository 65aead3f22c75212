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
    bank: 'Your card ending 4821 was used for $62.40 today. If this was not you, call the number on the back of your card.',
  },
  es: {
    parcel: `DHL: Su paquete está retenido. Pague hoy la tasa de 1,99 € o será devuelto: ${PARCEL_LINK}`,
    relative:
      'Hola mamá, se me ha roto el móvil y este es mi nuevo número. ¿Puedes enviarme 900 € hoy? Es urgente, no puedo llamar.',
    bank: 'Compra de 62,40 € con tu tarjeta terminada en 4821. Si no has sido tú, llama al número que figura en tu tarjeta.',
  },
  fr: {
    parcel: `DHL : votre colis est en attente. Payez les frais de 1,99 € aujourd’hui, sinon il sera retourné : ${PARCEL_LINK}`,
    relative:
      'Coucou maman, mon téléphone est cassé, voici mon nouveau numéro. Tu peux me faire un virement de 900 € ? C’est urgent, je ne peux pas appeler.',
    bank: 'Un paiement de 62,40 € a été effectué avec votre carte 4821. Si ce n’est pas vous, appelez le numéro au dos de votre carte.',
  },
  de: {
    parcel: `DHL: Ihr Paket wird zurückgehalten. Zahlen Sie heute die Gebühr von 1,99 €, sonst geht es zurück: ${PARCEL_LINK}`,
    relative:
      'Hallo Mama, mein Handy ist kaputt, das ist meine neue Nummer. Kannst du mir heute 900 € überweisen? Es ist dringend, ich kann nicht anrufen.',
    bank: 'Mit Ihrer Karte 4821 wurden heute 62,40 € bezahlt. Falls Sie das nicht waren, rufen Sie die Nummer auf Ihrer Karte an.',
  },
  it: {
    parcel: `DHL: il tuo pacco è in giacenza. Paga oggi la tariffa di 1,99 € o verrà restituito: ${PARCEL_LINK}`,
    relative:
      'Ciao mamma, ho rotto il telefono e questo è il mio nuovo numero. Puoi farmi un bonifico di 900 € oggi? È urgente, non posso chiamare.',
    bank: 'Pagamento di 62,40 € con la tua carta 4821. Se non sei stato tu, chiama il numero sul retro della carta.',
  },
  pt: {
    parcel: `DHL: sua encomenda está retida. Pague hoje a taxa de R$ 9,90 ou ela será devolvida: ${PARCEL_LINK}`,
    relative:
      'Oi mãe, meu celular quebrou e este é meu número novo. Pode me fazer um Pix de R$ 900 hoje? É urgente, não posso ligar.',
    bank: 'Compra de R$ 62,40 aprovada no seu cartão final 4821. Se não foi você, ligue para o número no verso do cartão.',
  },
  zh: {
    parcel: `DHL：您的包裹已被扣留。请今天支付 12 元手续费，否则将被退回：${PARCEL_LINK}`,
    relative: '妈，我手机坏了，这是我的新号码。今天能给我转账 6000 元吗？很紧急，我现在不方便接电话。',
    bank: '您尾号 4821 的银行卡今日消费 62.40 元。如非本人操作，请拨打卡片背面的电话。',
  },
  ja: {
    parcel: `DHL：お荷物をお届けできませんでした。本日中に再配達の手数料300円をお支払いください。${PARCEL_LINK}`,
    relative:
      'お母さん、携帯が壊れて番号が変わったんだ。今日中に30万円振り込んでくれる？至急お願い、今は電話できない。',
    bank: '本日、末尾4821のカードで6,240円のご利用がありました。お心当たりがない場合は、カード裏面の番号へお電話ください。',
  },
  ko: {
    parcel: `DHL: 택배가 보관 중입니다. 오늘 수수료 2,500원을 결제하지 않으면 반송됩니다. ${PARCEL_LINK}`,
    relative: '엄마, 나 폰 고장 나서 새 번호야. 오늘 90만 원 송금해 줄 수 있어? 급해, 지금 통화는 안 돼.',
    bank: '4821 카드로 오늘 62,400원이 승인되었습니다. 본인 사용이 아니면 카드 뒷면의 번호로 전화하세요.',
  },
  ar: {
    parcel: `DHL: شحنتك معلقة. ادفع رسوم التوصيل اليوم وإلا ستتم إعادتها: ${PARCEL_LINK}`,
    relative: 'مرحبا أمي، هاتفي تعطل وهذا رقمي الجديد. أرسلي لي 3000 ريال اليوم، الأمر عاجل ولا أستطيع الاتصال.',
    bank: 'عملية شراء بمبلغ 62.40 ريال ببطاقتك المنتهية بـ 4821. إن لم تكن أنت، اتصل بالرقم الموجود خلف البطاقة.',
  },
  ru: {
    parcel: `DHL: ваша посылка задержана. Оплатите сбор 150 ₽ сегодня, иначе она будет возвращена: ${PARCEL_LINK}`,
    relative:
      'Мама, у меня сломался телефон, это мой новый номер. Переведи мне сегодня 50 000 ₽. Это срочно, позвонить не могу.',
    bank: 'Покупка на 624 ₽ по карте 4821. Если это были не вы, позвоните по номеру на обороте карты.',
  },
  hi: {
    parcel: `DHL: आपका पार्सल रुका हुआ है। आज ही ₹25 शुल्क का भुगतान करें, वरना यह वापस चला जाएगा: ${PARCEL_LINK}`,
    relative: 'मम्मी, मेरा फ़ोन खराब हो गया, यह मेरा नया नंबर है। तुरंत ₹20,000 भेज दो, बहुत ज़रूरी है। मैं कॉल नहीं कर सकता।',
    bank: 'आपके कार्ड 4821 से आज ₹624 की खरीदारी हुई। अगर यह आपने नहीं की, तो कार्ड के पीछे दिए नंबर पर कॉल करें।',
  },
};
