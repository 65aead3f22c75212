import fc from 'fast-check';
import { csvCell } from './export-files.ts';

test('wherever a spreadsheet splits a cell, no piece begins a formula', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@＝ ";\t\r\nа1'), maxLength: 12 });
  const isHarmless = (cell) =>
    csvCell(cell)
      .split(/[;\t\r\n]/u)
      .every((piece) => !/^[ "]*[=+\-@＝]/u.test(piece));
  fc.assert(fc.property(text, isHarmless), { seed: 1, numRuns: 500 });
});

test('ordinary text is left as it is', () => {
  expect(['a-b = c', 'say "hi", then go'].map(csvCell)).toEqual(['a-b = c', '"say ""hi"", then go"']);
});
