import { Controller, Delete, Get, Put, Req } from '@nestjs/common';
import { emptySchema } from '@scamsieve/contracts/auth/callers';
import {
  BAR_NICKNAME,
  JOIN_LEADERBOARD,
  LEAVE_LEADERBOARD,
  READ_LEADERBOARD,
  READ_SCORE,
} from '@scamsieve/contracts/score/operations';
import {
  leaderboardSchema,
  nicknameSchema,
  scoreSchema,
  type Leaderboard,
  type Nickname,
  type Score,
} from '@scamsieve/contracts/score/score';
import type { FastifyRequest } from 'fastify';
import { ownerOf } from '../access/rules.ts';
import { bodyOf } from '../http/json-body.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';

@Controller('api')
export class ScoresController {
  constructor(private readonly services: Services) {}

  @Get('score')
  @Describe("The user's score, level, streak and titles", { access: 'account', reply: scoreSchema })
  score(@Req() { caller, id }: FastifyRequest): Promise<Score> {
    return this.services.send(READ_SCORE, ownerOf(caller), id);
  }

  @Get('leaderboard')
  @Describe('The best scores of those who chose to show theirs', {
    access: 'guest_or_account',
    reply: leaderboardSchema,
  })
  leaders(@Req() { caller, id }: FastifyRequest): Promise<Leaderboard> {
    return this.services.send(READ_LEADERBOARD, { userId: caller?.userId }, id);
  }

  @Put('leaderboard')
  @Describe('Join the leaderboard, or change the nickname', {
    access: 'session',
    body: nicknameSchema,
    reply: nicknameSchema,
    errors: [409],
  })
  join(@Req() request: FastifyRequest): Promise<Nickname> {
    return this.services.send(
      JOIN_LEADERBOARD,
      { ...bodyOf(request, nicknameSchema), ...ownerOf(request.caller) },
      request.id,
    );
  }

  @Delete('leaderboard')
  @Describe('Leave the leaderboard', { access: 'session', reply: emptySchema })
  leave(@Req() { caller, id }: FastifyRequest): Promise<object> {
    return this.services.send(LEAVE_LEADERBOARD, ownerOf(caller), id);
  }

  @Delete('admin/leaderboard')
  @Describe('Remove a nickname, and keep its owner off the leaderboard for 30 days', {
    access: 'admin',
    body: nicknameSchema,
    reply: emptySchema,
  })
  bar(@Req() request: FastifyRequest): Promise<object> {
    const adminId = ownerOf(request.caller).userId;
    return this.services.send(BAR_NICKNAME, { ...bodyOf(request, nicknameSchema), adminId }, request.id);
  }
}
