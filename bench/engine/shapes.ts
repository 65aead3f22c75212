/** Repeats `unit` up to a length. A `#` in it counts up, so that no two links or numbers are the same. */
const repeated =
  (unit: string, before = '', after = '') =>
  (length: number): string => {
    let text = before;
    for (let serial = 1000; text.length < length; serial++) text += unit.replaceAll('#', String(serial));
    return text.slice(0, length - after.length) + after;
  };

/** Inputs built to make a parser backtrack, rescan or pair everything with everything. */
export const SHAPES: Record<string, (length: number) => string> = {
  prose: repeated('The roses have done well this year, and the beans are coming on. '),
  'one word': repeated('a'),
  'spaced letters': repeated('a '),
  'dotted letters': repeated('a.'),
  'hyphenated letters': repeated('a-', '', '.com'),
  blanks: repeated(' \r\n', 'hello', 'x'),
  digits: repeated('1'),
  'spaced digits': repeated('1 '),
  'digits and letters': repeated('a0'),
  'brackets and digits': repeated('+(1'),
  'distinct numbers': repeated('call +44 20 7946 #, '),
  'national numbers': repeated('call 020 7946 # '),
  'numbers in one run': repeated('0207946# '),
  'distinct links': repeated('https://shop#.top/a '),
  'bare hosts': repeated('a#.co '),
  'brand hosts': repeated('paypa1-login-#.com '),
  'long host': repeated('paypal.', 'https://', 'com'),
  'long label': repeated('é', 'https://', '.com'),
  'long path': repeated('/login', 'https://example.com'),
  'nested wrappers': repeated('https://www.google.com/url?q='),
  'percent signs': repeated('%25', 'https://example.com/'),
  schemes: repeated('http://'),
  'at signs': repeated('a@'),
  'defanged dots': repeated('a[.]'),
  'open tags': repeated('<a href="'),
  'unclosed attributes': repeated('<a b=c d=e '),
  anchors: repeated('<a href="http://a#.top">paypal.com</a>'),
  'open brackets': repeated('[a]('),
  entities: repeated('&amp;&#1'),
  cues: repeated('send me the code pay fee account locked '),
  negations: repeated('never ask not share '),
  'cues far apart': (length) => repeated('send me ')(length / 2) + repeated('code ')(length / 2),
  'brand names': repeated('PayPal Amazon ', 'Your account is locked https://a.top '),
  'look-alikes': repeated('pаypаl '),
  'invisible characters': repeated('a\u200b'),
  'combining marks': repeated('\u0301\u0316', 'hello'),
  'expanding characters': repeated('ﷺ㍿'),
  Chinese: repeated('验证码请勿告诉我'),
  'Arabic prefixes': repeated('والل '),
  'Hangul jamo': repeated('\u1112\u1161\u11ab'),
  emoji: repeated('👨\u200d👩\u200d👧'),
  'NUL and lone surrogates': repeated('a\0\ud800'),
  wallets: repeated(`0x${'ab'.repeat(18)}# `),
  'secret labels': repeated('password for dear '),
};
