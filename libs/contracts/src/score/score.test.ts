import { parse } from '../parse.ts';
import { goalOf, isStreakMilestone, levelOf, scoreOf, titlesOf } from './rules.ts';
import { nicknameSchema } from './score.ts';

const counts = (some) => ({ totalScans: 0, safeScans: 0, blockedThreats: 0, premiumScans: 0, streak: 0, ...some });

test.each([
  [{ safeScans: 3, blockedThreats: 2, premiumScans: 1 }, 19],
  [{ streak: 2 }, 0],
  [{ streak: 3 }, 6],
  [{ streak: 11 }, 20],
  [{ blockedThreats: 19, streak: 4 }, 100],
])('%j scores %d', (some, score) => expect(scoreOf(counts(some))).toBe(score));

test.each([
  [29, 'Bronze', 30],
  [30, 'Silver', 60],
  [59, 'Silver', 60],
  [60, 'Gold', 80],
  [79, 'Gold', 80],
  [80, 'Platinum', 100],
])('%d is %s, and its bar is full at %d', (score, level, goal) => {
  expect([levelOf(score), goalOf(levelOf(score))]).toEqual([level, goal]);
});

test.each([
  ['Scam Slayer', 'blockedThreats', 5],
  ['Safe Seeker', 'safeScans', 5],
  ['Sharp Eye', 'premiumScans', 1],
  ['Streak Master', 'streak', 7],
  ['Scan Veteran', 'totalScans', 20],
])('%s needs %s of %d', (title, count, from) => {
  expect([from - 1, from].map((value) => titlesOf(counts({ [count]: value })))).toEqual([[], [title]]);
});

test('every third day of a streak is a milestone', () => {
  expect([0, 1, 2, 3, 4, 5, 6].filter(isStreakMilestone)).toEqual([3, 6]);
});

test.each(['Jo', 'Nana_1948', '小明', 'दादी माँ', 'أم خالد', 'Jean-Luc'])('%s is a nickname', (nickname) => {
  expect(parse(nicknameSchema, { nickname: `\u200B${nickname}\u202E ` })).toEqual({ nickname });
});

test.each([
  'J',
  '1948',
  'Call 555 0142',
  'a@b',
  'win.example',
  '<b>Jo',
  'x'.repeat(21),
  `Z${'\u0334'.repeat(9)}o`,
  '\u3164\u3164',
])('%s is not', (nickname) => expect(() => parse(nicknameSchema, { nickname })).toThrow('A nickname has'));
