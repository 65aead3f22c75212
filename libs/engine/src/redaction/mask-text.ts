export const MASKED = '•••';

const words = (list: string): string => list.split(' ').join('|').replaceAll('_', ' ');
const NOT_AFTER_LETTER = String.raw`(?<![\p{sc=Latin}\p{sc=Cyrillic}])`;

const PASSWORD_LABELS = words(
  'password passwd passcode passphrase pwd pw contraseña clave mot_de_passe mdp passwort kennwort senha palavra-passe ' +
    'пароль 密码 密碼 パスワード 暗証番号 비밀번호 비번 كلمة_المرور كلمة_السر पासवर्ड',
);
const CODE_LABELS = words(
  'code otp pin tan pass token código codigo codice код пин 验证码 驗證碼 コード 인증번호 코드 رمز الرمز كود कोड ओटीपी पिन ' +
    'user username login usuario utilisateur benutzername логин',
);
const PHRASE_LABELS = words('seed_phrase recovery_phrase secret_phrase mnemonic private_key сид-фраза 助记词');
const IS = words('is was es est ist lautet è é это 是 为 為 は 는 은 هو هي है');
const GREETINGS = words(
  'hi hello hey dear good_morning good_afternoon good_evening hola estimado estimada querido querida bonjour bonsoir ' +
    'salut cher chère hallo liebe lieber guten_tag geehrte geehrter ciao gentile caro cara buongiorno olá ola oi ' +
    'prezado prezada привет здравствуйте уважаемый уважаемая дорогой дорогая مرحبا أهلا عزيزي عزيزتي नमस्ते प्रिय',
);
const TITLES = words('mr mrs ms miss dr sr sra mme herr frau sig dott');

const SEPARATOR = String.raw`(?: ?(?:${IS})(?!\p{sc=Latin}) ?[:=]? ?| ?[:=] ?)`;
// "Password for the Wi-Fi is …"
const FOR_SOMETHING = String.raw`(?: [^\s:=]{1,30}){0,4}?`;
const GREETING = new RegExp(
  String.raw`${NOT_AFTER_LETTER}((?:${GREETINGS})[,!،]? (?:(?:${TITLES})\.? )?|(?:${TITLES})\.? )(?=\p{L})`,
  'giu',
);
// The first word whatever its case, and up to two more that are capitalised.
const NAME = /^[\p{L}\p{M}'’-]{1,40}(?: \p{Lu}[\p{L}\p{M}'’-]{0,40}){0,2}/u;

/** In order. What the first group matched is kept, and the rest of the match is masked. */
const SECRETS = [
  // An address that was not understood as a link.
  /()(?<![a-z])[a-z][a-z\d+.-]{0,30}:\/\/[!-;=?-~]*/giu,
  /()(?<![\p{L}\p{N}._%+'-])[\p{L}\p{N}._%+'-]* ?(?:@|\[at\]|\(at\))[\p{L}\p{N}._[\]-]+/gu,
  // Wallets, account numbers, keys and codes: five or more characters that mix letters with digits.
  /()(?<![a-z\d])(?=[a-z\d]*\d)(?=[a-z\d]*[a-z])[a-z\d]{5,}/giu,
  // Numbers come before labels, so that a code written in groups goes as a whole. O, I and l may stand for digits.
  /()\+?\(?\p{Nd}(?:[ ()./\p{Pd}]{0,3}[OIl]?\p{Nd}){3,}/gu,
  new RegExp(String.raw`((?:${PHRASE_LABELS})${SEPARATOR}).+`, 'giu'),
  new RegExp(String.raw`(${NOT_AFTER_LETTER}(?:${PASSWORD_LABELS})${FOR_SOMETHING}${SEPARATOR})\S+`, 'giu'),
  new RegExp(String.raw`(${NOT_AFTER_LETTER}(?:${CODE_LABELS})${SEPARATOR})[\w${MASKED}-]+`, 'giu'),
  new RegExp(
    String.raw`(${NOT_AFTER_LETTER}(?:${PASSWORD_LABELS}|${CODE_LABELS}|cvv|cvc) ?)(?![:=])(?=[!-~]{0,40}[\d${MASKED}])[!-~${MASKED}]+`,
    'giu',
  ),
  /(尊敬的|亲爱的)[\p{sc=Han}a-z]{1,4}/giu,
  /()[\p{sc=Han}\p{sc=Katakana}\p{sc=Hangul}]{1,4}(?= ?(?:様|さん|さま|先生|女士|고객님|님))/gu,
];

/** Looking costs far less than a `replace` or `matchAll` that finds nothing. */
const holds = (text: string, pattern: RegExp): boolean => text.search(pattern) >= 0;

function maskNames(text: string): string {
  if (!holds(text, GREETING)) return text;
  let masked = '';
  let from = 0;
  for (const { 0: greeting, index } of text.matchAll(GREETING)) {
    if (index < from) continue;
    const nameStart = index + greeting.length;
    masked += text.slice(from, nameStart) + MASKED;
    from = nameStart + (NAME.exec(text.slice(nameStart))?.[0].length ?? 0);
  }
  return masked + text.slice(from);
}

/** Masks personal details and secrets in a short text whose blanks are single spaces. */
export function maskText(text: string): string {
  for (const secret of SECRETS) if (holds(text, secret)) text = text.replace(secret, `$1${MASKED}`);
  return maskNames(text);
}
