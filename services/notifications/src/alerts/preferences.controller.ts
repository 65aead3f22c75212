import { Controller } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { CHANGE_PREFERENCES, READ_PREFERENCES, UNSUBSCRIBE } from '@scamsieve/contracts/alerts/operations';
import type { AlertPreferences, AlertTopic, PreferenceChange } from '@scamsieve/contracts/alerts/preferences';
import type { ReplyOf, RequestOf } from '@scamsieve/contracts/messages';
import { ProblemError } from '@scamsieve/contracts/problems';
import { SCAM_KINDS } from '@scamsieve/contracts/scan/vocabulary';
import { Database, type Sql } from '@scamsieve/platform/database/database';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { suppressionOf } from '../deliveries/suppressions.ts';
import { ensureSubscriber, lockUser } from './subscribers.ts';

const READ = `
  SELECT weekly_report AS "weeklyReport", coalesce(later_confirmed, true) AS "laterConfirmed", followed_kinds AS "followedKinds",
    followed_country AS "followedCountry", EXISTS (SELECT ${suppressionOf('email')}) AS suppressed
  FROM notifications.subscribers WHERE user_id = $1`;

const CHANGE = `
  UPDATE notifications.subscribers SET
    weekly_report = coalesce($2, weekly_report), later_confirmed = coalesce($3, later_confirmed),
    followed_kinds = coalesce($4, followed_kinds), followed_country = coalesce($5, followed_country)
  WHERE user_id = $1`;

const LIFT = `DELETE ${suppressionOf('(SELECT email FROM notifications.subscribers WHERE user_id = $1)')}`;

const DEFAULTS = {
  weeklyReport: true,
  laterConfirmed: true,
  followedKinds: [],
  followedCountry: '',
  suppressed: false,
};

/** The auth service turns threat alerts off. */
const TURNED_OFF: Record<AlertTopic, PreferenceChange> = {
  threat_alert: {},
  later_confirmed: { laterConfirmed: false },
  campaign_alert: { followedKinds: [], followedCountry: '' },
  weekly_report: { weeklyReport: false },
};

async function change(sql: Sql, userId: string, wanted: PreferenceChange): Promise<void> {
  const { weeklyReport, laterConfirmed, followedKinds, followedCountry } = wanted;
  const kinds = followedKinds && SCAM_KINDS.filter((kind) => followedKinds.includes(kind));
  await sql.query(CHANGE, [userId, weeklyReport, laterConfirmed, kinds, followedCountry]);
}

@Controller()
export class PreferencesController {
  constructor(private readonly database: Database) {}

  @Handles(READ_PREFERENCES)
  async read(@Payload() { userId }: RequestOf<typeof READ_PREFERENCES>): Promise<AlertPreferences> {
    return (await this.database.query<AlertPreferences>(READ, [userId]))[0] ?? DEFAULTS;
  }

  @Handles(CHANGE_PREFERENCES)
  async change(@Payload() { userId, ...wanted }: RequestOf<typeof CHANGE_PREFERENCES>): Promise<AlertPreferences> {
    await this.database.transaction(async (sql) => {
      await lockUser(sql, userId);
      await ensureSubscriber(sql, userId);
      await change(sql, userId, wanted);
      if (wanted.suppressed === false) await sql.query(LIFT, [userId]);
    });
    return this.read({ userId });
  }

  @Handles(UNSUBSCRIBE)
  async unsubscribe(@Payload() { token }: RequestOf<typeof UNSUBSCRIBE>): Promise<ReplyOf<typeof UNSUBSCRIBE>> {
    const [topic, secret] = token.split('.') as [AlertTopic, string];
    const [found] = await this.database.query<{ userId: string }>(
      'SELECT user_id AS "userId" FROM notifications.subscribers WHERE secret = $1',
      [secret],
    );
    if (!found) throw new ProblemError('link_expired', 'This link belongs to no account.');
    await change(this.database, found.userId, TURNED_OFF[topic]);
    return { ...found, topic };
  }
}
