import fc from 'fast-check';
import { PhraseTrie } from './phrase-trie.ts';

const phrase = fc.string({
  unit: fc.constantFrom('a', 'b', 'z', '{', '`', ' ', 'я', '包'),
  minLength: 1,
  maxLength: 5,
});

test('finds the phrases that it was given, and no others', () => {
  fc.assert(
    fc.property(fc.array(phrase), fc.array(phrase), (given, others) => {
      const phrases = new Map(given.map((text, index) => [text, index]));
      const trie = new PhraseTrie(phrases);
      for (const text of [...given, ...others]) {
        expect(trie.get(text)).toBe(phrases.get(text));
        expect(trie.get(`a${text}b`, 1, text.length + 1)).toBe(phrases.get(text));
      }
    }),
    { seed: 7 },
  );
});
