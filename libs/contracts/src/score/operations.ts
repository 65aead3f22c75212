import { object, string } from 'yup';
import { byAdmin } from '../admin/audit.ts';
import { operationsOf } from '../messages.ts';
import { TOPICS } from '../topics.ts';
import { leaderboardSchema, nicknameSchema, scoreSchema } from './score.ts';

const scanOperation = operationsOf('scan', TOPICS.scanRequests);

const owner = object({ userId: string().required() });
const nothing = object({});

export const READ_SCORE = scanOperation('read_score', owner, scoreSchema);
export const READ_LEADERBOARD = scanOperation('read_leaderboard', owner.partial(), leaderboardSchema);
export const JOIN_LEADERBOARD = scanOperation('join_leaderboard', owner.concat(nicknameSchema), nicknameSchema);
export const LEAVE_LEADERBOARD = scanOperation('leave_leaderboard', owner, nothing);
export const BAR_NICKNAME = scanOperation('bar_nickname', byAdmin(nicknameSchema), nothing);
