import type { AlertTopic } from '@scamsieve/contracts/alerts/preferences';
import type { Sql } from '@scamsieve/platform/database/database';
import type { Sealer } from '@scamsieve/platform/secrets/sealer';
import { ensureSubscriber } from './subscribers.ts';
import { WANTS } from './wishes.ts';

export interface NewAlert {
  /** A second alert with this key only revises the first. */
  key: string;
  version?: number;
  rank?: number;
  content: object;
}

/** The wait triples with each such mail of the last two hours, so a steady stream of scans is no steady stream of mail. */
const dueAt = (topic: AlertTopic, seconds: string): string => `
  now() + make_interval(secs => least(3600, ${seconds}::integer * 3 ^ (
    SELECT least(count(*), 8) FROM notifications.deliveries
    WHERE user_id = subscribers.user_id AND template = '${topic}' AND created_at > now() - interval '2 hours'
  )))`;

// The scan service has applied the user's level to a new scan. The copy here may be behind, as after an outage.
const isNoted = (topic: AlertTopic): string =>
  topic === 'threat_alert' ? `(alert.version = 1 OR ${WANTS[topic]})` : WANTS[topic];

// An answer can lower a rating, so one that is no longer wanted must still revise what waits.
const add = (topic: AlertTopic): string => `
  WITH alert AS (
    SELECT DISTINCT ON (key) * FROM unnest($2::text[], $3::integer[], $4::smallint[], $5::bytea[])
      AS given (key, version, rank, sealed)
  ), revised AS (
    UPDATE notifications.alerts known SET (version, rank, sealed_content) = (alert.version, alert.rank, sealed) FROM alert
    WHERE user_id = $1 AND topic = '${topic}' AND known.key = alert.key AND known.version < alert.version
      AND sealed_content IS NOT NULL
  )
  INSERT INTO notifications.alerts (user_id, topic, key, version, rank, sealed_content, due_at)
  SELECT user_id, '${topic}', key, alert.version, rank, sealed, (SELECT ${dueAt(topic, '$6')})
  FROM notifications.subscribers, alert WHERE user_id = $1 AND ${isNoted(topic)}
  ON CONFLICT DO NOTHING`;

const ADD_FOR_FOLLOWERS = `
  INSERT INTO notifications.alerts (user_id, topic, key, due_at)
  SELECT user_id, 'campaign_alert', key, ${dueAt('campaign_alert', '$2')}
  FROM notifications.subscribers, (SELECT $1::text AS key) alert WHERE ${WANTS.campaign_alert}
  ON CONFLICT DO NOTHING`;

/** Notes what is worth a mail, for those who want it. It waits there for others to be folded with. */
export class WaitingAlerts {
  constructor(
    private readonly sealer: Sealer,
    private readonly foldSeconds: number,
  ) {}

  async add(transaction: Sql, userId: string, topic: AlertTopic, alerts: NewAlert[]): Promise<void> {
    if (topic === 'threat_alert') await ensureSubscriber(transaction, userId);
    await transaction.query(add(topic), [
      userId,
      alerts.map(({ key }) => key),
      alerts.map(({ version = 1 }) => version),
      alerts.map(({ rank = 0 }) => rank),
      alerts.map(({ content }) => this.sealer.seal(JSON.stringify(content))),
      this.foldSeconds,
    ]);
  }

  /** One statement, however many follow it. */
  async addCampaign(transaction: Sql, id: string): Promise<void> {
    await transaction.query(ADD_FOR_FOLLOWERS, [id, this.foldSeconds]);
  }
}
