import fc from 'fast-check';
import { localDay, secondsLeftToday } from './local-day.ts';

test.each([
  ['Asia/Kolkata', '2030-01-01T18:00:00Z', '2030-1-1', 0.5],
  ['Pacific/Kiritimati', '2030-01-01T18:00:00Z', '2030-1-2', 16],
  ['America/New_York', '2030-03-10T05:00:00Z', '2030-3-10', 23],
  ['Europe/Berlin', '2030-10-26T22:00:00Z', '2030-10-27', 25],
])('in %s, %s is %s, with %d hours left', (timeZone, time, day, hours) => {
  expect([localDay(timeZone, Date.parse(time)), secondsLeftToday(timeZone, Date.parse(time))]).toEqual([
    day,
    hours * 3600,
  ]);
});

test('the day changes exactly when the seconds have run out', () => {
  const moments = fc.tuple(
    fc.constantFrom(...Intl.supportedValuesOf('timeZone')),
    fc.integer({ min: 1.8e9, max: 2e9 }),
  );
  fc.assert(
    fc.property(moments, ([zone, at]) => {
      const end = at + secondsLeftToday(zone, at * 1000);
      const [today, last, next] = [at, end - 1, end].map((second) => localDay(zone, second * 1000));
      return today === last && today !== next;
    }),
    { seed: 7, numRuns: 100 },
  );
});
