import fc from 'fast-check';
import { nextReportTime } from './report-time.ts';

test.each([
  ['UTC', '2027-01-04T07:59:59Z', '2027-01-04T08:00:00Z'],
  ['UTC', '2027-01-04T08:00:00Z', '2027-01-11T08:00:00Z'],
  ['Asia/Kathmandu', '2027-01-01T00:00:00Z', '2027-01-04T02:15:00Z'],
  ['Pacific/Kiritimati', '2027-01-01T00:00:00Z', '2027-01-03T18:00:00Z'],
  ['America/New_York', '2027-03-10T00:00:00Z', '2027-03-15T12:00:00Z'],
  ['Nowhere/Else', '2027-01-01T00:00:00Z', '2027-01-04T08:00:00Z'],
])('in %s, the report after %s is at %s', (timeZone, now, next) => {
  expect(nextReportTime(timeZone, Date.parse(now))).toEqual(new Date(next));
});

test('it is always Monday at 8 there, and at most a week away', () => {
  const zones = fc.constantFrom(...Intl.supportedValuesOf('timeZone'));
  fc.assert(
    fc.property(zones, fc.integer({ min: Date.UTC(2026, 0), max: Date.UTC(2030, 0) }), (timeZone, now) => {
      const next = nextReportTime(timeZone, now);
      const clock = { timeZone, weekday: 'long', hour: '2-digit', minute: '2-digit', hourCycle: 'h23' };
      expect(next.toLocaleString('en', clock)).toMatch(/^Monday,? 08:00$/);
      expect(next - now).toBeGreaterThan(0);
      expect(next - now).toBeLessThanOrEqual(170 * 3_600_000);
    }),
    { seed: 1 },
  );
});
