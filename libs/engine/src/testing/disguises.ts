import fc from 'fast-check';

const LOOK_ALIKES: Record<string, string> = { a: 'а', c: 'с', e: 'е', i: 'і', o: 'ο', p: 'р', s: 'ѕ', y: 'у' };
const toFullWidth = (character: string): string =>
  /[a-z]/i.test(character) ? String.fromCharCode(character.charCodeAt(0) + 0xfee0) : character;

/** Rewrites a chosen part of the characters outside links, where a change would make another address. */
function scatter(change: (character: string, pick: number) => string): fc.Arbitrary<(text: string) => string> {
  return fc.array(fc.nat(11), { minLength: 7, maxLength: 23 }).map((picks) => (text) => {
    let position = 0;
    return text.replace(/\s?https?:\S+\s?|[^]/gu, (part) => {
      const pick = picks[position++ % picks.length] ?? 0;
      return part.length > 2 || pick % 3 !== 0 ? part : change(part, pick / 3);
    });
  });
}

/** Other ways to write the same message, which must not change its verdict at all. */
export const VARIATIONS = {
  case: scatter((character, pick) => (pick % 2 ? character.toUpperCase() : character.toLowerCase())),
  spacing: scatter((character, pick) =>
    character === ' ' ? (['  ', '\r\n', '\u00a0', ' \t'][pick] ?? ' ') : character,
  ),
  encoding: scatter((character, pick) => (pick % 2 ? toFullWidth(character) : character.normalize('NFD'))),
};

const HARMLESS = ['The roses have done well this year.', 'Never share your code with anyone.', 'Kind regards, Sam.'];
const padding = fc.array(fc.constantFrom(...HARMLESS), { maxLength: 40 }).map((sentences) => sentences.join(' '));

/** Tricks that may raise a scam's score, but must not lower its rating. */
export const TRICKS = {
  'invisible characters': scatter(
    (character, pick) => character + (['\u200b', '\u200d', '\u00ad', '\u2060'][pick] ?? ''),
  ),
  'look-alike letters': scatter((character) => LOOK_ALIKES[character] ?? character),
  padding: fc.tuple(padding, padding).map(
    ([before, after]) =>
      (text: string) =>
        `${before}\n${text}\n${after}`,
  ),
};
