import fc from 'fast-check';
import { toHtml } from './layout.ts';
import { toText } from './plain-text.ts';

const link = 'https://checker.example/profile';
const letterOf = (text) => ({
  heading: text,
  blocks: [
    { type: 'banner', tone: 'danger', title: text, text },
    { type: 'paragraph', text },
    { type: 'subheading', text },
    { type: 'facts', facts: [{ label: text, value: text }] },
    { type: 'list', items: [text, text] },
    { type: 'button', label: text, link },
    { type: 'note', text },
  ],
  unsubscribe: { reason: text, label: text, link },
});
const frameOf = (text) => ({ language: 'en', product: text, linkHint: text, footer: text });

test('markup and line breaks stay text in every part of a mail', () => {
  const markup = (text) => toHtml(letterOf(text), frameOf(text)).match(/<[^>]*>|"/g);
  const lines = (text) => toText(letterOf(text), text).split(/[\r\n\u2028]/).length;
  const pieces = fc.constantFrom('<b>', '"', ' style="x"', '$&', '\r\n', '\n', '\u2028', '&', 'é', '</body>');
  fc.assert(
    fc.property(fc.string({ unit: pieces }), (text) => {
      expect(markup(text)).toEqual(markup('plain'));
      expect(lines(text)).toBe(lines('plain'));
    }),
    { seed: 1 },
  );
});

test('a quoted text keeps its lines, each marked as quoted', () => {
  const letter = { heading: 'Hello', blocks: [{ type: 'quote', text: 'one <i>\r\ntwo\n-- ' }] };
  expect(toHtml(letter, frameOf('x'))).toContain('>one &lt;i&gt;<br>two<br>-- </blockquote>');
  expect(toText(letter, 'Bye')).toBe('Hello\n\n> one <i>\n> two\n> -- \n\n-- \nBye\n');
});
