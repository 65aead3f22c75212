import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { ANALYTICS_EVENTS } from '@scamsieve/contracts/analytics/events';
import { COUNT_EVENTS, READ_EVENT_COUNTS } from '@scamsieve/contracts/analytics/operations';
import type { ReplyOf, RequestOf } from '@scamsieve/contracts/messages';
import { Database } from '@scamsieve/platform/database/database';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { isRepeat } from '@scamsieve/platform/requests/repeats';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { TODAY } from '../days.ts';

// In one order, so that two batches cannot deadlock.
const ADD = `
  INSERT INTO affiliate.event_counts AS known
  SELECT ${TODAY}, event, count(*) FROM unnest($1::text[]) AS event GROUP BY event ORDER BY event
  ON CONFLICT (day, event) DO UPDATE SET count = known.count + excluded.count`;

const within = (days: number): string => `coalesce(sum(count) FILTER (WHERE day > ${TODAY} - ${days}), 0)::float8`;

const READ = `
  SELECT event, ${within(1)} AS today, ${within(7)} AS week, ${within(30)} AS month, coalesce(sum(count), 0)::float8 AS total
  FROM unnest($1::text[]) WITH ORDINALITY AS wanted (event, place) LEFT JOIN affiliate.event_counts USING (event)
  GROUP BY event, place ORDER BY place`;

@Controller()
export class AnalyticsController {
  constructor(private readonly database: Database) {}

  @Handles(COUNT_EVENTS)
  count(@Payload() { events }: RequestOf<typeof COUNT_EVENTS>, @Ctx() context: HandlerContext): Promise<object> {
    return this.database.transaction(async (sql) => {
      if (!(await isRepeat(sql, 'affiliate', context))) await sql.query(ADD, [events]);
      return {};
    });
  }

  @Handles(READ_EVENT_COUNTS)
  async read(): Promise<ReplyOf<typeof READ_EVENT_COUNTS>> {
    return { items: await this.database.query(READ, [ANALYTICS_EVENTS]) };
  }
}
