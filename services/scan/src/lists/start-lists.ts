import type { LinkModel } from '@scamsieve/engine/links/model/link-model';
import type { Database } from '@scamsieve/platform/database/database';
import type { EventHandler } from '@scamsieve/platform/events/event-consumer';
import type { Jobs } from '@scamsieve/platform/jobs/jobs';
import type { Log } from '@scamsieve/platform/log';
import type { OnStop } from '@scamsieve/platform/process/lifecycle';
import { Recurring } from '@scamsieve/platform/process/recurring';
import { BUILT_IN_FEEDS } from '../feeds/catalogue.ts';
import { addFeed } from '../feeds/feed-rows.ts';
import { watchFeeds } from '../feeds/feed-metrics.ts';
import { FeedSchedule } from '../feeds/feed-schedule.ts';
import { Importer } from '../feeds/importer.ts';
import { GuardedHttp, isPublicAddress } from '../lookups/guarded-http.ts';
import type { ScanSettings } from '../settings.ts';
import { onAppealDecided, onCampaignDecided } from './decisions.ts';
import { ListCopy } from './list-copy.ts';
import { ThreatLists } from './threat-lists.ts';

const FOLLOW_MS = 500;

interface Parts {
  database: Database;
  jobs: Jobs;
  model: LinkModel | undefined;
  settings: ScanSettings;
  log: Log;
}

/** Starts following the lists and importing the feeds. Returns what the service must add to its own parts. */
export async function startLists(
  { database, jobs, model, settings, log }: Parts,
  onStop: OnStop,
): Promise<{ lists: ThreatLists; schedule: FeedSchedule; handlers: EventHandler[] }> {
  const copy = new ListCopy(database);
  await copy.follow();
  const followSoon = (): void => following.runSoon();
  const following = new Recurring(
    'Following the lists',
    FOLLOW_MS,
    async () => ((await copy.follow()) ? 0 : FOLLOW_MS),
    log,
  );
  onStop(() => following.stop());

  for (const id of BUILT_IN_FEEDS.keys()) await addFeed(database, id);
  const http = new GuardedHttp(settings.FEEDS_FROM_PRIVATE_ADDRESSES ? () => true : isPublicAddress);
  const schedule = new FeedSchedule(database, jobs, new Importer(database, http, model, log), log);
  onStop(() => schedule.stop());
  watchFeeds(database);

  return {
    lists: new ThreatLists(database, copy),
    schedule,
    handlers: [onCampaignDecided(followSoon), onAppealDecided(followSoon)],
  };
}
