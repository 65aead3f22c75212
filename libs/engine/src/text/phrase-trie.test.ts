import fc from 'fast-check';
import { NO_NODE, PhraseTrie, ROOT } from './phrase-trie.ts';

const phrase = fc.string({ unit: fc.constantFrom('a', 'b', ' ', 'я', '包'), minLength: 1, maxLength: 5 });

test('finds the phrases that it was given, and no others', () => {
  fc.assert(
    fc.property(fc.array(phrase), fc.array(phrase), (given, others) => {
      const phrases = new Map(given.map((text, index) => [text, index]));
      const trie = new PhraseTrie(phrases);
      for (const text of [...given, ...others]) {
        let node = ROOT;
        for (let at = 0; at < text.length && node !== NO_NODE; at++) node = trie.child(node, text.charCodeAt(at));
        expect(node === NO_NODE ? undefined : trie.valueAt(node)).toBe(phrases.get(text));
      }
    }),
    { seed: 7 },
  );
});
