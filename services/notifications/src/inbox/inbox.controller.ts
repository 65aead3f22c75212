import { Controller, Optional } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import type { ReplyOf, RequestOf } from '@scamsieve/contracts/messages';
import { READ_INBOX } from '@scamsieve/contracts/notifications/operations';
import { ProblemError } from '@scamsieve/contracts/problems';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { LocalInbox } from './local-inbox.ts';

@Controller()
export class InboxController {
  constructor(@Optional() private readonly inbox?: LocalInbox) {}

  @Handles(READ_INBOX)
  async read(@Payload() { to }: RequestOf<typeof READ_INBOX>): Promise<ReplyOf<typeof READ_INBOX>> {
    if (!this.inbox) throw new ProblemError('not_found', 'There is no local inbox in production, or with SMTP_URL.');
    return { items: await this.inbox.read(to) };
  }
}
