import { object } from 'yup';
import { readSettings, secretList, url, wholeNumber } from './settings.ts';

const schema = object({ COUNT: wholeNumber(5, 0, 10), STORE: url('redis'), KEYS: secretList() });
const [a, b] = ['a'.repeat(32), 'b'.repeat(32)];

test('values are trimmed and typed, and a blank one takes the default', () => {
  expect(readSettings(schema, { COUNT: ' ', KEYS: ` ${a} , ${b}\r`, OTHER: '1' })).toEqual({ COUNT: 5, KEYS: [a, b] });
  expect(readSettings(schema, { COUNT: '0', KEYS: a }).COUNT).toBe(0);
});

test.each(['1.5', '11', '-1', '3 scans'])('%s is not a valid count', (COUNT) => {
  expect(() => readSettings(schema, { COUNT, KEYS: a })).toThrow('COUNT must be a whole number from 0 to 10');
});

test('all faults are named at once, without their values', () => {
  const read = () => readSettings(schema, { STORE: 'mysql://me:hunter2@db', KEYS: `${a},hunter2` });
  expect(read).toThrow(/STORE must be a URL that starts with redis:\/\/\n.*KEYS must be a comma-separated list/);
  expect(read).not.toThrow(/hunter2/);
});
