import { Injectable, type CallHandler, type ExecutionContext, type NestInterceptor } from '@nestjs/common';
import { Database, type Sql } from '@scamsieve/platform/database/database';
import { Outbox } from '@scamsieve/platform/events/outbox';
import { unavailable, type HandlerContext } from '@scamsieve/platform/requests/envelope';
import { catchError, type Observable } from 'rxjs';
import { Announcer } from '../access/announcer.ts';
import { Secrets } from '../secrets.ts';

const CLAIM = 'INSERT INTO auth.handled_requests (id) VALUES ($1) ON CONFLICT DO NOTHING RETURNING id';

/** The gateway repeats a request that is slow to answer. This makes each take effect once, with one reply. */
@Injectable()
export class Writes implements NestInterceptor {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly announcer: Announcer,
    private readonly secrets: Secrets,
  ) {}

  /** Runs `work` in a transaction. It must return the operation's whole reply, and do nothing slow. */
  async once<Reply extends object>(context: HandlerContext, work: (sql: Sql) => Promise<Reply>): Promise<Reply> {
    const reply = await this.database.transaction(async (sql) => {
      const claimed = await sql.query(CLAIM, [context.messageId]);
      if (claimed.length === 0) return (await this.recall(sql, context)) as Reply;
      const first = await work(sql);
      if (Date.now() >= context.deadline) throw unavailable();
      await sql.query('UPDATE auth.handled_requests SET sealed_reply = $2 WHERE id = $1', [
        context.messageId,
        this.secrets.seal('reply', first),
      ]);
      return first;
    });
    this.outbox.publishSoon();
    await this.announcer.announceNow();
    return reply;
  }

  /** For a step outside the database that cannot be repeated. A repeat waits for the first one's reply. */
  async refuseRepeats({ messageId }: HandlerContext): Promise<void> {
    if ((await this.database.query(CLAIM, [`${messageId}.begun`])).length === 0) throw unavailable();
  }

  /** A repeat can fail a check because its twin succeeded: the old password, say, is no longer right. */
  intercept(context: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
    return next.handle().pipe(
      catchError(async (error: unknown) => {
        const reply = await this.recall(this.database, context.switchToRpc().getContext<HandlerContext>());
        if (reply) return reply;
        throw error;
      }),
    );
  }

  private async recall(sql: Sql, { messageId }: HandlerContext): Promise<unknown> {
    const [row] = await sql.query<{ sealed: Buffer }>(
      'SELECT sealed_reply AS sealed FROM auth.handled_requests WHERE id = $1',
      [messageId],
    );
    return row && this.secrets.open('reply', row.sealed);
  }
}
