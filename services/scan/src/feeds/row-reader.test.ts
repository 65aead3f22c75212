import fc from 'fast-check';
import { ImportFault } from './fault.ts';
import { linesOf, LONGEST_LINE } from './lines.ts';
import { RowReader } from './row-reader.ts';

async function read(bytes, chunkSize = 65_536) {
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
  }
  const reader = new RowReader('plain');
  const entries = [];
  for await (const lines of linesOf(chunks())) entries.push(...lines.flatMap((line) => reader.read(line)));
  return entries.map(({ value, refusal }) => value ?? refusal);
}

const CLEAN = ['first-club.org', 'shop.second-club.co.uk/pay/now', '+12025550143', 'xn--bcher-kva.org'];
const [defang, upper] = [(text) => text.replaceAll('.', '[.]'), (text) => text.toUpperCase()];
const link = (prefix) => (text) => (text.startsWith('+') ? '+1 (202) 555-0143' : `${prefix}${text}/`);

test('a list reads the same under any mix of encoding, line ends, title, columns, case and defanging', async () => {
  const layouts = [...',;\t|'].flatMap((gap) => [
    { row: (entry) => `${entry}${gap}2024-01-01` },
    { row: (entry) => `17${gap}"${entry}"${gap}phishing` },
    { title: `Seen${gap}URL${gap}Source`, row: (entry) => `2024-01-01${gap}${entry}${gap}tips.example.org` },
    { joiner: gap, row: String },
  ]);
  const variation = fc.record({
    layout: fc.constantFrom(
      { row: String },
      { title: 'Domain', row: (entry) => `  ${entry} # seen` },
      { title: 'Our list of bad things', row: String },
      ...layouts,
    ),
    spellings: fc.subarray([link('https://www.'), defang, (text) => text.replace('http', 'hxxp'), upper]),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
    encode: fc.constantFrom(
      (text) => Buffer.from(text),
      (text) => Buffer.from(`\ufeff${text}`),
      (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
      (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    ),
    chunkSize: fc.integer({ min: 1, max: 300 }),
  });
  await fc.assert(
    fc.asyncProperty(
      variation,
      async ({ layout: { title = '', row, joiner }, spellings, lineEnd, encode, chunkSize }) => {
        const rows = CLEAN.map((entry) => row(spellings.reduce((text, spell) => spell(text), entry)));
        expect(
          await read(encode(['# A comment', title, rows.join(joiner ?? lineEnd)].join(lineEnd)), chunkSize),
        ).toEqual(CLEAN);
      },
    ),
    { seed: 5, numRuns: 400 },
  );
});

test.each([
  ['0.0.0.0 first-club.org', 'first-club.org'],
  ['||first-club.org^$all', 'first-club.org'],
  ['*.first-club.org', 'first-club.org'],
  ['bücher.org', 'xn--bcher-kva.org'],
  ['first-club [dot] org', 'first-club.org'],
  ['http://first-club.org/a,b;c', 'first-club.org/a,b;c'],
  ['first-club.org, seen by tips.example.org', 'first-club.org'],
  ['http://93.184.216.34:8080/bin.sh', '93.184.216.34/bin.sh'],
  ['first-club.org,93.184.216.34', 'first-club.org'],
  ['93.184.216.34 first-club.org', 'first-club.org'],
  ['93.184.216.34', '93.184.216.34'],
  ['2024-01-01 first-club.org', 'first-club.org'],
  ['Compiled by tips.example.org', 'unreadable'],
  ['Source: https://tips.example.org/', 'unreadable'],
  ['fraudster@village-mail.org', 'unreadable'],
  ['93.184.216.0/24', 'unreadable'],
  ['192.168.0.1', 'protected'],
  ['2025550143', 'unreadable'],
  ['42', 'unreadable'],
  ['setup.exe', 'unreadable'],
  ['javascript:alert(1)//first-club.org', 'unreadable'],
])('the line %s gives %s', async (line, entry) => {
  expect(await read(Buffer.from(`a-club.org\n${line}`))).toEqual(['a-club.org', entry]);
});

test.each([
  '@@||honest-club.org^',
  'honest-club.org##.banner',
  'honest-club.org,other-club.org#@#.banner',
  '||honest-club.org^$script,domain=other-club.org',
  '||honest-club.org^$badfilter',
  ',,,',
])('the line %s lists nothing, and is no fault', async (line) => {
  expect(await read(Buffer.from(`a-club.org\n${line}`))).toEqual(['a-club.org']);
});

test.each([
  'Source URL,Bad URL\nhttps://tips.example.org,first-club.org',
  'target_domain,entry_id,phish_link\nhonest-club.org,7,first-club.org',
  'Hosting,Domain\nhonest-club.org,*.first-club.org',
  'Domain,Removed\nfirst-club.org,false\nhonest-club.org,true',
  'Our list\n\nDomain;Removed\nhonest-club.org;2024-01-01\nfirst-club.org;',
  'Note;Domain\n;first-club.org',
  'Our list, of domains\nfirst-club.org',
])('the titles of %j say which cell is the entry', async (file) => {
  expect(await read(Buffer.from(file))).toEqual(['first-club.org']);
});

test('one endless line of entries is read whole, and one of anything else is cut up', async () => {
  const names = Array.from({ length: 5000 }, (_, index) => `club${index}-site.org`);
  expect(await read(Buffer.from(names.join(', ')))).toEqual(names);
  expect(new Set(await read(Buffer.from(`a-club.org\n${'a,/'.repeat(20 * LONGEST_LINE)}`)))).toEqual(
    new Set(['a-club.org', 'unreadable']),
  );
});

test('any bytes give entries that can be stored, bad lines or a named fault', async () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('a-club.org', '/', '?', '%00', '%20', '%ff', '"', ',', '\n', '+1202555'),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 20 }), async (pieces) => {
      const entries = await read(Buffer.from(pieces.join(''))).catch((error) =>
        error instanceof ImportFault ? [] : Promise.reject(error),
      );
      for (const entry of entries) expect(entry).toMatch(/^[!-~]{1,500}$/);
    }),
    { seed: 5, numRuns: 500 },
  );
});
