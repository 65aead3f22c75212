import { Controller } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { EXPORT_DELIVERIES, type Delivery } from '@scamsieve/contracts/notifications/operations';
import { Database } from '@scamsieve/platform/database/database';
import { Handles } from '@scamsieve/platform/requests/request-server';

type Row = Omit<Delivery, 'createdAt' | 'finishedAt'> & { createdAt: Date; finishedAt: Date | null };

@Controller()
export class DeliveriesController {
  constructor(private readonly database: Database) {}

  @Handles(EXPORT_DELIVERIES)
  async export(@Payload() { userId }: RequestOf<typeof EXPORT_DELIVERIES>): Promise<{ items: Delivery[] }> {
    const rows = await this.database.query<Row>(
      `SELECT id, template, channel, status, attempts, created_at AS "createdAt", finished_at AS "finishedAt"
       FROM notifications.deliveries WHERE user_id = $1 ORDER BY created_at DESC`,
      [userId],
    );
    const items = rows.map(({ createdAt, finishedAt, ...row }) => ({
      ...row,
      createdAt: createdAt.toISOString(),
      finishedAt: finishedAt?.toISOString() ?? null,
    }));
    return { items };
  }
}
