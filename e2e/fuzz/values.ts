import fc from 'fast-check';
import { SCAM } from '../support/client.ts';

// None is an address that could be fetched: an admin's request may name a feed.
const AWKWARD_TEXTS = [
  ...['', ' ', '\0', 'a\0b', '\ud800', '\r\nBcc: x', '%', '%00', '\\', "'; --", '<b>', '__proto__', '\u202e', '😀'],
  ...['0', '-1', '1e400', '9'.repeat(30), '0_0', `${'9'.repeat(17)}_${'0'.repeat(32)}`, 'http://[', 'x'.repeat(3000)],
  ...['0000-00-00', '0000-01-01', '2026-02-30', '9999-12-31', '2026-13-01T00:00:00Z', '0000-01-01T00:00:00.000Z'],
];
const LIKELY_TEXTS = [
  SCAM,
  'Grandma Jo',
  'jo@example.org',
  'parcel-fee-7q.top/a',
  '+1 202 555 0143',
  'en',
  'GB',
  'UTC',
  '2026-01-15',
];
const NUMBERS = [0, -1, 1, 5, 0.5, 2 ** 31, 2 ** 53, 1e300];

const awkward = fc.oneof(fc.constantFrom(...AWKWARD_TEXTS), fc.string({ unit: 'binary' }));
export const anything = fc.oneof(
  awkward,
  fc.constantFrom(null, true, [], {}, [[]], [null], ...NUMBERS),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Mostly what a JSON schema asks for, so that a request gets past validation with one bad value in it. */
export function valuesFor(schema, ids) {
  return fc.oneof({ weight: 7, arbitrary: fitting(schema, ids) }, { weight: 1, arbitrary: anything });
}

function fitting(schema, ids) {
  if (schema.enum) return fc.constantFrom(...schema.enum);
  switch ([schema.type].flat()[0]) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {}).map(([name, each]) => [
        name,
        /id$/i.test(name) ? ids : valuesFor(each, ids),
      ]);
      return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
    }
    case 'array':
      return fc.array(valuesFor(schema.items ?? {}, ids), { maxLength: 3 });
    case 'boolean':
      return fc.constantFrom(true, true, false);
    case 'integer':
    case 'number':
      return fc.constantFrom(...NUMBERS);
    default: {
      const likely = fc.constantFrom(...LIKELY_TEXTS);
      return fc.oneof(
        likely,
        likely,
        awkward,
        fc.tuple(likely, awkward).map((parts) => parts.join('')),
      );
    }
  }
}
