import { guestAllowances, Usage } from './allowances.ts';

const limits = { guestScans: 1, guestAddressDaily: 2 };
const evening = Date.parse('2030-01-01T23:59:00Z');
const allowancesOf = (guestId, now = evening) => guestAllowances({ guestId, network: 'home' }, limits, now);

test("an address's cap starts anew at midnight UTC, and a guest's total does not", () => {
  const usage = new Usage(new Map());
  expect(['a', 'a', 'b', 'c'].map((guest) => usage.charge(allowancesOf(guest))?.toProblem())).toMatchObject([
    undefined,
    { code: 'guest_quota_exceeded' },
    undefined,
    { code: 'address_quota_exceeded', retryAfter: 60 },
  ]);
  const tomorrow = evening + 60_000;
  expect(['a', 'c'].map((guest) => usage.remaining(allowancesOf(guest, tomorrow)))).toEqual([0, 1]);
});

test('a limit lowered below what is used leaves none, not fewer', () => {
  expect(new Usage(new Map([['guest:a', 7]])).remaining(allowancesOf('a'))).toBe(0);
});
