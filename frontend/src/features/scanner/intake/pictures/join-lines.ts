import { boxOf, textOf, withoutNeedlessSpaces, type Box, type Line } from './lines.ts';

/** A link, or the start of one, at the end of a text. */
const OPEN_LINK = /(?:https?:\S*|www\.\S*|(?<![\w.-])[\w-]+(?:\.[\w-]+)*\.[a-z]{2,24}(?:[/?#-]\S*)?)$/iu;
const CANNOT_END = /(?:[-_=&%#]|:\/{0,2}|www\.)$/iu;
const WHOLE_HOST = /[\w-]\.[a-z]{2,24}(?:[/?#:.]|$)/iu;
const NEW_LINK = /^(?:https?:|www\.)/iu;
/** No word looks like this, but the rest of a link does. */
const LIKE_A_LINK = /^[/?#&=]|^[.-]\w|\w[/=_&%]|\w\?\w|[a-z]\.[a-z]{2}|[a-z]\d|\d[a-z]{3}|[a-z][A-Z]/u;
const ENDING = /^(?:com|net|org|info|top|xyz|co|uk|de|fr|io|ly|me|app|site|shop|online)(?:[/.?]|$)/u;
const AFTER_SENTENCE = /[.,;!?)]+$/u;

/** Whether the line `next` goes on with a link that `text` ends in. `isCut`: the link filled its line to the edge. */
export function continuesLink(text: string, next: string, isCut: boolean): boolean {
  const last = text.slice(text.lastIndexOf(' ') + 1);
  const first = /^[!-~]*/u.exec(next)?.[0].replace(AFTER_SENTENCE, '') ?? '';
  if (first === '' || NEW_LINK.test(first)) return false;
  const link = OPEN_LINK.exec(last)?.[0] ?? OPEN_LINK.exec(last.replace(/[.?]$/u, ''))?.[0];
  // A name without a scheme may break at a hyphen or a dot before its ending is seen.
  if (!link)
    return (
      (/\w-$/u.test(last) && WHOLE_HOST.test(first)) ||
      (/\w\.$/u.test(last) && ENDING.test(first) && first.includes('/'))
    );
  if (CANNOT_END.test(last)) return true;
  if (!WHOLE_HOST.test(link.replace(/^(?:https?:\/*)?(?:www\.)?/iu, ''))) return true;
  if (last.endsWith('.')) return ENDING.test(first) || (/^[a-z]/u.test(first) && LIKE_A_LINK.test(first));
  if (last.endsWith('?')) return first.includes('=');
  const standsAlone = next.replace(AFTER_SENTENCE, '') === first && !/^[A-Z][a-z]+$|^STOP$/u.test(first);
  if (last.endsWith('/')) return LIKE_A_LINK.test(first) || standsAlone;
  return /^[/?#&=.]/u.test(first) || (isCut && (LIKE_A_LINK.test(first) || standsAlone));
}

/** Mends what Tesseract often does to a link: spaces within it, and "https:l/" for its start. */
function mendLinks(text: string): string {
  return text
    .replace(/\b(https?) ?: ?[/l|I] ?[/|] ?/giu, '$1://')
    .replace(/\b(https?:\/\/(?:[\w-]+\.)*[\w-]+) ?\. ?(?=[a-z\d-]{2,}[./]|(?:com|net|org)\b)/gu, '$1.')
    .replace(/(\bhttps?:\/\/\S+) (?=\/\w)/gu, '$1');
}

const heightOf = ({ y0, y1 }: Box): number => y1 - y0;

/** Lines that stand close under each other, as those of one bubble do. */
function toParagraphs(lines: Line[]): Line[][] {
  const heights = lines.map((line) => heightOf(boxOf(line))).sort((one, other) => one - other);
  const usual = heights[Math.floor(heights.length * 0.75)] ?? 0;
  const paragraphs: Line[][] = [];
  for (const line of lines) {
    const above = paragraphs.at(-1)?.at(-1);
    if (above && boxOf(line).y0 - boxOf(above).y1 < usual) paragraphs.at(-1)?.push(line);
    else paragraphs.push([line]);
  }
  return paragraphs;
}

function joinParagraph(lines: Line[]): string {
  const widthOf = (line: Line): number => boxOf(line).x1 - boxOf(line).x0;
  const widest = Math.max(...lines.map(widthOf));
  return lines.reduce((text, line, index) => {
    const next = mendLinks(textOf(line));
    const above = lines[index - 1];
    if (!above) return next;
    const room = widest - widthOf(above);
    const letter = heightOf(boxOf(above));
    if (continuesLink(text.slice(-2000).split('\n').at(-1) ?? '', next, room < letter && above.length === 1))
      return text + next;
    // Where the next word had room on the line above, the writer began a new line.
    return text + (room > widthOf(line.slice(0, 1)) + letter ? '\n' : ' ') + next;
  }, '');
}

/** The text as it was written: lines that the screen wrapped are joined, and so are the links broken over them. */
export function joinLines(lines: Line[]): string {
  // In type without serifs, Tesseract takes the word "I" for a bar.
  return withoutNeedlessSpaces(toParagraphs(lines).map(joinParagraph).join('\n')).replace(
    /(?<=^|\s)\|(?= [a-z]|['’][a-z])/gu,
    'I',
  );
}
