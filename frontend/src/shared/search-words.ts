const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase();

/** A test for texts that hold every word of `query`, or a longer word with it inside. Case and accents do not matter. */
export function matcherFor(query: string): (text: string) => boolean {
  // A segmenter, because Chinese and Japanese put no space between words.
  const words = [...new Intl.Segmenter(undefined, { granularity: 'word' }).segment(query)]
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment }) => fold(segment));
  return (text) => {
    const folded = fold(text);
    return words.every((word) => folded.includes(word));
  };
}
