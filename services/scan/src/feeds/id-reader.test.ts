import fc from 'fast-check';
import { ImportFault } from './fault.ts';
import { IdReader } from './id-reader.ts';

const [A, B, C, D] = [...'abcd'].map((letter) => `${letter}hijklmn`.repeat(4));
const [ONE, TWO] = ['1f'.repeat(32), '2e'.repeat(32)];

function read(format, text) {
  const reader = new IdReader(format);
  const entries = text.split('\n').flatMap((line) => reader.read(line));
  return entries.map(({ value, refusal }) => refusal ?? value.replace(/^\w+:/, ''));
}

test('chrome-mal-ids is read by its titles, without unconfirmed, unverified or mended rows', () => {
  const file = [
    'EXTID,EXTID-NAME,CONFIRM-MAL,NOTES,TPCI-VERIFY,TPCI-IDENTITY',
    `${A},"Tabs, tidied",1,"Two lines:`,
    `# the second names ${D}, a ""genuine"" one",2,match`,
    `${B},Unconfirmed,0,,2,`,
    `${B},Unverified,1,,0,`,
    `${B},Mended,3,,4,remediated`,
    `${C.toUpperCase()},Removed from the store,2,,3,unknown`,
    'not an id,Broken,1,,2,',
  ].join('\n');
  expect(read('extension_ids', file)).toEqual([A, C, 'unreadable']);
});

test.each([
  [`# Harmful\n ${A} # a note\n\n"${B}"`, [A, B]],
  [`Ids\n${A}, ${B}`, [A, B]],
  [`ann@example.org\t${A}\tTab tidier`, [A]],
  [`https://chromewebstore.google.com/detail/tabs/${A}?hl=en`, [A]],
  [
    'tabs@Example.org\n{0C0FFEE0-0000-4000-8000-000000000000}',
    ['tabs@example.org', '{0c0ffee0-0000-4000-8000-000000000000}'],
  ],
  [`Our list\nName;Extension ID;Removed\n;${A};\nTabs;${B};2026-01-01\nName;Extension ID;Removed`, [A]],
  [`${A}\n${A}a\nexample.org`, [A, 'unreadable', 'unreadable']],
])('extension ids: %j', (file, ids) => expect(read('extension_ids', file)).toEqual(ids));

test.each([
  [`${ONE.toUpperCase()}  setup.exe\n${TWO} *b.exe`, [ONE, TWO]],
  [`SHA256 (${TWO}.exe) = ${ONE}\nsha256:${TWO}`, [ONE, TWO]],
  [`# "first_seen","sha256_hash","md5_hash"\n"2026-01-01 10:00:00", "${ONE}", "${'3'.repeat(32)}", "${TWO}"`, [ONE]],
  [`parent,hash,sha256\n${TWO},${'3'.repeat(32)},${ONE}`, [ONE]],
  [`${ONE}\n${'3'.repeat(32)}\n${'3'.repeat(40)}`, [ONE, 'unreadable', 'unreadable']],
])('file hashes: %j', (file, hashes) => expect(read('file_hashes', file)).toEqual(hashes));

test('an error page is no list', () => {
  for (const page of ['<!doctype html>', '{"error": "no key"}'])
    expect(() => read('file_hashes', page)).toThrow(ImportFault);
});

test('whatever follows a first entry, only well-formed ids come out', () => {
  const piece = fc.oneof(fc.constantFrom(A, ',', '"', '\n', ' ', '@', 'extid', '\0'), fc.string());
  const property = fc.property(fc.array(piece), (pieces) => {
    for (const id of read('extension_ids', `${B}\n${pieces.join('')}`))
      expect(id).toMatch(/^(?:[a-p]{32}|[\w.-]*@[\w.-]+|unreadable)$/);
  });
  fc.assert(property, { seed: 8 });
});
