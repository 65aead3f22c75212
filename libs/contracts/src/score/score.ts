import { array, boolean, number, object, string, type InferType } from 'yup';
import { tidyName, tokenField } from '../fields.ts';
import { LEVELS, TITLE_NAMES } from './rules.ts';

const count = number().integer().required();
const level = string().oneOf(LEVELS).required();

export const scoreSchema = object({
  score: count.meta({ description: 'From 0 to 100.' }),
  level,
  description: string().required().meta({ description: 'The level in a sentence, in English.' }),
  totalScans: count.meta({ description: 'Each content counts once, in this and the other counts.' }),
  safeScans: count.meta({ description: 'Rated low.' }),
  blockedThreats: count.meta({ description: 'Rated high.' }),
  premiumScans: count.meta({ description: 'Made on a trial or a paid plan.' }),
  streak: count.meta({ description: "Days in a row, in the user's time zone. 0 once a day is missed." }),
  bestStreak: count,
  titles: array(string().oneOf(TITLE_NAMES).required()).required(),
  currentLevelXp: count.meta({ description: 'The progress bar is this over `nextLevelXp`.' }),
  nextLevelXp: count,
  nickname: string().nullable().defined().meta({ description: 'Null unless the user is on the leaderboard.' }),
});

const leaderSchema = object({
  rank: count.meta({ description: 'By score, and then by threats found. Equals share a rank.' }),
  username: string().required().meta({ description: 'A chosen nickname.' }),
  score: count,
  level,
  isCurrentUser: boolean().required(),
});

export const leaderboardSchema = object({
  items: array(leaderSchema.required()).required().meta({ description: 'The top five, and the caller if lower.' }),
});

// No dots, signs or long numbers: a public name must not carry a link, an address or a number to call.
const NICKNAME = /^(?=.*\p{L})(?!(?:.*\p{N}){5})(?=.{2,20}$)(?:[\p{L}\p{N}]\p{M}{0,3}[ _-]?)+$/u;
const NICKNAME_MESSAGE = 'A nickname has 2 to 20 letters, with at most 4 digits. Spaces, - and _ may separate them.';

export const nicknameSchema = object({
  // Invisible characters would let one name pass for another.
  nickname: tokenField(NICKNAME_MESSAGE, (text) => tidyName(text.replace(/\p{DI}/gu, '')))
    .test('invalid_nickname', NICKNAME_MESSAGE, (name = '') => name.length <= 40 && NICKNAME.test(name))
    .default('')
    .meta({ required: true }),
});

export type Score = InferType<typeof scoreSchema>;
export type Leader = InferType<typeof leaderSchema>;
export type Leaderboard = InferType<typeof leaderboardSchema>;
export type Nickname = InferType<typeof nicknameSchema>;
