import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { STOP_THREAT_ALERTS } from '@scamsieve/contracts/alerts/operations';
import type { RequestOf } from '@scamsieve/contracts/messages';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { Writes } from '../requests/writes.ts';
import { changeAccount, lockAccount } from '../users/accounts.ts';

@Controller()
export class ContactsController {
  constructor(private readonly writes: Writes) {}

  /** There is no session: the notifications service has checked the link from the mail. */
  @Handles(STOP_THREAT_ALERTS)
  stop(@Payload() { userId }: RequestOf<typeof STOP_THREAT_ALERTS>, @Ctx() context: HandlerContext): Promise<object> {
    return this.writes.once(context, async (sql) => {
      if ((await lockAccount(sql, userId)).emailAlerts) await changeAccount(sql, userId, { emailAlerts: false });
      return {};
    });
  }
}
