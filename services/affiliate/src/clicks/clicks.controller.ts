import { Controller } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { COUNT_CLICK } from '@scamsieve/contracts/affiliate/operations';
import type { ReplyOf, RequestOf } from '@scamsieve/contracts/messages';
import { Database } from '@scamsieve/platform/database/database';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { TODAY } from '../days.ts';

const COUNT = `
  WITH partner AS (
    SELECT id, user_id FROM affiliate.partners WHERE code = $1 AND status = 'approved' AND user_id IS DISTINCT FROM $3
  ), newcomer AS (
    INSERT INTO affiliate.visitors SELECT ${TODAY}, $2 FROM partner ON CONFLICT DO NOTHING RETURNING day
  ), counted AS (
    INSERT INTO affiliate.clicks AS known (partner_id, day) SELECT id, day FROM partner, newcomer
    ON CONFLICT (partner_id, day) DO UPDATE SET count = known.count + 1, last_at = now()
  ) SELECT user_id AS "referrerId" FROM partner`;

@Controller()
export class ClicksController {
  constructor(private readonly database: Database) {}

  @Handles(COUNT_CLICK)
  async count(@Payload() { code, visitor, userId }: RequestOf<typeof COUNT_CLICK>): Promise<object> {
    return (await this.database.query<ReplyOf<typeof COUNT_CLICK>>(COUNT, [code, visitor, userId]))[0] ?? {};
  }
}
