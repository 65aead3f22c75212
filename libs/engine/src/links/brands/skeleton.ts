import confusables from 'unhomoglyph/data.json' with { type: 'json' };

/** Unicode's table of confusable characters (UTS #39). */
const PROTOTYPES: Record<string, string | undefined> = confusables;
/** Letters that pass for Latin ones in an address bar, though that table does not say so. */
const NEAR_LATIN: Record<string, string | undefined> = {
  ...{ к: 'k', м: 'm', н: 'h', т: 't', в: 'b', п: 'n', ь: 'b', ш: 'w', и: 'u', ԁ: 'd' },
  ...{ κ: 'k', τ: 't', η: 'n', ω: 'w', ε: 'e', μ: 'u', χ: 'x', β: 'b', ĸ: 'k', ə: 'e' },
};
const ASCII_LOOKALIKES: Record<string, string> = {
  rn: 'm',
  cl: 'd',
  ci: 'd',
  c1: 'd',
  vv: 'w',
  i: 'l',
  1: 'l',
  0: 'o',
  3: 'e',
  4: 'a',
  5: 's',
};

export const withoutMarks = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

/** The Latin letters that `text` would be taken for. */
export function toLatin(text: string): string {
  return text.replace(/[^ -~]/gu, (character) => {
    const base = withoutMarks(character);
    return NEAR_LATIN[base] ?? withoutMarks(PROTOTYPES[base] ?? base).toLowerCase();
  });
}

/** Lower-case ASCII names that look alike, such as `paypal` and `paypa1`, share a skeleton. */
export const skeleton = (name: string): string =>
  name.replace(/rn|c[li1]|vv|[i01345]/g, (letters) => ASCII_LOOKALIKES[letters] ?? letters);

/** For example `“а” (U+0430)`. */
export function describeCharacter(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return `“${character}” (U+${code})`;
}
