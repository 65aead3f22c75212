import { mergeRecent } from './stored-scans.ts';

const scan = (id, timestamp, content = 'redacted') => ({ content, timestamp, result: { id } });

test('the server decides which scans are listed, and the device lends its fuller copies and its private scans', () => {
  const stored = [9, 7, 5, 3, 1].map((time) => scan(`s${time}`, time));
  const local = [scan('deleted-elsewhere', 10), scan('private-1', 8, 'secret'), scan('s7', 11, 'whole')];
  expect(mergeRecent(stored, local).map(({ result, content }) => `${result.id} ${content}`)).toEqual([
    's9 redacted',
    'private-1 secret',
    's7 whole',
    's5 redacted',
    's3 redacted',
  ]);
});
