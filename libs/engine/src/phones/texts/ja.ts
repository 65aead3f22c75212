import type { PhoneSignalId } from '../signals.ts';

export const ja: Record<PhoneSignalId, string> = {
  'phone.premium_rate': 'これは情報料のかかる番号です。電話やメッセージで高額な料金がかかることがあります。',
  'phone.satellite': 'これは衛星電話または国際ネットワークの番号です。かけると高額になることがあります。',
  'phone.looks_like_mobile':
    'この英国の 070 番号は携帯電話に見えますが、転送用の番号で、料金が高くなることがあります。',
  'phone.one_ring_range':
    'これは「ワン切り」に使われてきた番号帯の国際番号（{country}）です。かけ直すと高額になります。',
  'phone.maybe_premium':
    '少なくとも一つの国（{country}）では情報料のかかる番号です。お住まいの国を選んで確認してください。',
  'phone.disguised_digits': '番号が数字に似た文字で書かれています。フィルターをすり抜けるための手口です。',
  'phone.impossible': 'この番号は存在しえません。着信に表示されたのであれば、偽装か写し間違いです。',
  'phone.unassigned': 'この番号は、使用中と確認できている番号帯にありません。',
  'phone.country_unknown': 'どの国の番号か判断できません。+81 などの国番号を付けてください。',
  'phone.foreign': 'これは海外の番号です（{country}）。',
  'phone.mobile': 'これは携帯電話の番号です（{country}）。',
  'phone.landline': 'これは固定電話の番号です（{country}）。',
  'phone.toll_free': 'これは通話無料の番号です（{country}）。誰でも借りることができます。',
  'phone.internet_line': 'これはインターネット電話の番号です（{country}）。どこからでも使えます。',
  'phone.ordinary': 'これは形式の正しい番号です（{country}）。',
  'phone.international_service': 'これは特定の国に属さない国際サービスの番号です。',
  'phone.short_code': 'これは短縮番号です。持ち主や料金は国や通信会社によって異なります。',
  'phone.helpline': 'これは相談や通報のための公式の番号です：{name}（{country}、{year} 年時点）。',
};
