import fc from 'fast-check';

export const SEEDED = { seed: 7, numRuns: 500 };

const PIECES = [
  ...['http://', 'hxxps[:]//', 'www.', '.com', '.top', '[.]', '.', '/', '\\', '@', ':', '?u=', '%', '%2e', 'xn--', '-'],
  ...['<a href="', '">', '</a>', '<', '>', '[', '](', ')', '&amp;', '&#46;', ' ', '\n', '\u200b', '\ud800', '\0', 'İ'],
  ...['paypal', 'a', 'é', 'р', '中', '。', '𝐚', '😀', '+', '+44 ', '(', '0', '20', '7946', '555', '٣', 'O', 'call '],
];

/** Text made of the pieces that link and phone parsers trip over. */
export const hostileText = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 25, size: 'max' })
  .map((pieces) => pieces.join(''));
