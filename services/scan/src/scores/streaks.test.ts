import { gistOf } from './earning.ts';
import { dayNumber, streakEnd, withDay } from './streaks.ts';

test.each([
  [[10, 11, 12], 3, 3],
  [[10, 10, 10], 1, 1],
  [[10, 11, 13], 1, 2],
  [[10, 11, 10, 11, 12], 3, 3],
])('scans on days %j make a streak of %d, and a best of %d', (days, streak, bestStreak) => {
  expect(days.reduce(withDay, { streak: 0, bestStreak: 0, lastDay: 0 })).toMatchObject({ streak, bestStreak });
});

test.each([
  ['Asia/Kathmandu', '2026-12-31T18:14:59Z', '2027-01-01T18:15:00Z'],
  ['Asia/Kathmandu', '2026-12-31T18:15:00Z', '2027-01-02T18:15:00Z'],
  // The next day has 25 hours.
  ['America/New_York', '2026-10-31T12:00:00.500Z', '2026-11-02T05:00:00Z'],
])('in %s, a scan at %s keeps a streak until %s', (timeZone, at, end) => {
  expect(streakEnd(timeZone, Date.parse(at))).toBe(Date.parse(end));
  expect(dayNumber(timeZone, Date.parse(end))).toBe(dayNumber(timeZone, Date.parse(at)) + 2);
});

test.each([
  ['message', 'Pay the fee\r\nnow', 'ＰＡＹ the\u200B fee now ', 'Pay the fine now'],
  ['link', 'https://www.Example.com/', 'example.com', 'example.com/a'],
  ['phone', '+44 20 7946-0123', '44 (20) 79460123', '+44 20 7946 0124'],
])('a %s is the same however it is written', (type, one, same, other) => {
  expect([same, other].map((content) => gistOf(content, type) === gistOf(one, type))).toEqual([true, false]);
});
