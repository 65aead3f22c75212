import { LANGUAGE_CODES } from '@scamsieve/contracts/languages';
import { boxOf, confidenceOf, sureLetters, textOf, type Line, type Word } from './lines.ts';

/** What messaging apps write on their buttons and under their bubbles, in the product's languages. Model-written. */
const LABELS = `
  imessage|sms|mms|rcs|text message|message|messages|type a message|send|reply|back|edit|delivered|read|sent|today|yesterday|now|online|report junk|report spam|tap to load preview
  mensaje de texto|mensaje|mensajes|enviar|responder|entregado|leído|hoy|ayer|en línea
  message texte|envoyer|répondre|distribué|lu|aujourd'hui|hier|en ligne
  textnachricht|nachricht|nachrichten|senden|antworten|zugestellt|gelesen|heute|gestern
  messaggio di testo|messaggio|messaggi|invia|rispondi|consegnato|letto|oggi|ieri
  mensagem de texto|mensagem|mensagens|entregue|lida|hoje|ontem
  短信|彩信|信息|发送|已送达|已读|今天|昨天|举报垃圾信息
  メッセージ|送信|配信済み|既読|開封済み|今日|昨日
  문자 메시지|메시지|보내기|전송됨|읽음|오늘|어제
  رسالة نصية|رسالة|إرسال|تم التسليم|اليوم|أمس
  текстовое сообщение|сообщение|сообщения|отправить|доставлено|прочитано|сегодня|вчера|в сети
  टेक्स्ट संदेश|मैसेज|संदेश|भेजें|डिलीवर हुआ|आज|कल`
  .trim()
  .split(/\n\s*|\|/u);
const WEEKDAYS = LANGUAGE_CODES.flatMap((language) =>
  (['long', 'short'] as const).flatMap((weekday) => {
    const names = new Intl.DateTimeFormat(language, { weekday });
    return [1, 2, 3, 4, 5, 6, 7].map((day) => names.format(new Date(2024, 0, day)));
  }),
);

const CLOCK = /(?:午[前後]|[上下]午|오[전후])? ?(?<!\d)\d\d?[:.][0-5]\d(?!\d) ?(?:[ap]\.? ?m\.?|[صم])?/giu;
const STAMP = /^\d\d?([:.]?)[0-5]\d(?:[ap]m)?$/iu;
/** The share of a phone's screen that its status bar takes. */
const STATUS_BAR = 0.06;

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{M}]/gu, '');
const KNOWN = [...LABELS, ...WEEKDAYS].map(lettersOf).sort((one, other) => other.length - one.length);
const ONLY_LABELS = new RegExp(`^(?:${KNOWN.join('|')}){0,3}$`, 'u');

/** Icons and emoji come out as a letter or two that Tesseract is unsure of. */
const isSmudge = ({ text, confidence }: Word): boolean =>
  text.trim() === '' || (confidence < 50 && /^[^\p{Lo}\d]{1,2}$/u.test(text));

function isLabel(line: Line): boolean {
  const isFarIcon = ({ text, x0, y0, y1 }: Word, at: number): boolean =>
    text.length <= 2 && x0 - (line[at - 1]?.x1 ?? x0) > 3 * (y1 - y0);
  const text = textOf(line.filter((word, at) => !isFarIcon(word, at))).replace(CLOCK, ' ');
  // A label may have an icon beside it, which reads as one letter.
  const words = text.split(' ').filter((word) => !/^[\p{sc=Latin}\d]$/u.test(word.replace(/[^\p{L}\d]/gu, '')));
  return !/\d{3}/u.test(text) && !/[.!?:。]$/u.test(text) && ONLY_LABELS.test(lettersOf(words.join('')));
}

/** Chat apps put the time at the end of a bubble's last line, further off than a word would be. */
function withoutStamp(line: Line): Line {
  const at = line.findLastIndex(({ text }) => STAMP.test(text));
  const [before, stamp] = [line[at - 1], line[at]];
  if (!before || !stamp || line.slice(at + 1).some(({ text }) => text.length > 3)) return line;
  const height = stamp.y1 - stamp.y0;
  // In its small type the colon is easily missed. Digits in ordinary type may be a code.
  const isTime = STAMP.exec(stamp.text)?.[1] !== '' || height < 0.6 * (before.y1 - before.y0);
  return isTime && stamp.x0 - before.x1 > height ? line.slice(0, at) : line;
}

const isUnreadable = (line: Line): boolean => confidenceOf(line) < 45 && sureLetters(line) < 3;

/** Leaves out what belongs to the phone and not to the message: the status bar, times, buttons and icons. */
export function withoutFurniture(lines: Line[], width: number, height: number): Line[] {
  const isPhoneScreen = height > 1.6 * width;
  const isStatusBar = (line: Line): boolean =>
    isPhoneScreen &&
    boxOf(line).y1 < STATUS_BAR * Math.min(height, 2.3 * width) &&
    /\d[:.]?\d\d|\d%/u.test(textOf(line)) &&
    !/\p{L}{9}|(?:\p{L}{3} ){3}/u.test(textOf(line));
  return lines
    .map((line) => withoutStamp(line.filter((word) => !isSmudge(word))))
    .filter((line) => line.length > 0 && !isStatusBar(line) && !isLabel(line) && !isUnreadable(line));
}
