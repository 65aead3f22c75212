import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import type { Actor } from '@scamsieve/contracts/auth/callers';
import type { SessionList } from '@scamsieve/contracts/auth/credentials';
import {
  END_OTHER_SESSIONS,
  END_SESSION,
  LIST_SESSIONS,
  LOG_OUT,
  REFRESH,
  type OpenSession,
} from '@scamsieve/contracts/auth/operations';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { ProblemError } from '@scamsieve/contracts/problems';
import { Database } from '@scamsieve/platform/database/database';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { Announcer } from '../access/announcer.ts';
import { Writes } from '../requests/writes.ts';
import { sessionEnded } from '../users/accounts.ts';
import { endOtherSessions, endSession, listSessions, lockActor } from './session-rows.ts';
import { Sessions } from './sessions.ts';

@Controller()
export class SessionsController {
  constructor(
    private readonly database: Database,
    private readonly writes: Writes,
    private readonly sessions: Sessions,
    private readonly announcer: Announcer,
  ) {}

  // Not through `Writes`: a repeat is like a second tab, and a refusal must commit the session's end.
  @Handles(REFRESH)
  async refresh(@Payload() { refreshToken }: RequestOf<typeof REFRESH>): Promise<OpenSession> {
    const session = await this.database.transaction((sql) => this.sessions.refresh(sql, refreshToken));
    if (session) return session;
    await this.announcer.announceNow();
    throw sessionEnded();
  }

  @Handles(LOG_OUT)
  logOut(@Payload() { refreshToken }: RequestOf<typeof LOG_OUT>, @Ctx() context: HandlerContext): Promise<object> {
    return this.writes.once(context, (sql) => this.sessions.close(sql, refreshToken).then(() => ({})));
  }

  @Handles(LIST_SESSIONS)
  async list(@Payload() actor: Actor): Promise<SessionList> {
    return { items: await listSessions(this.database, actor) };
  }

  @Handles(END_SESSION)
  end(@Payload() command: RequestOf<typeof END_SESSION>, @Ctx() context: HandlerContext): Promise<object> {
    return this.writes.once(context, async (sql) => {
      const { id: userId } = await lockActor(sql, command);
      if (await endSession(sql, { userId, sessionId: command.id })) return {};
      throw new ProblemError('not_found', 'You have no such session.');
    });
  }

  @Handles(END_OTHER_SESSIONS)
  endOthers(@Payload() actor: Actor, @Ctx() context: HandlerContext): Promise<object> {
    return this.writes.once(context, async (sql) => {
      await lockActor(sql, actor);
      await endOtherSessions(sql, actor);
      return {};
    });
  }
}
