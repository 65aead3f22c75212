import type { Provider } from '@nestjs/common';
import type { Database } from '@scamsieve/platform/database/database';
import type { Outbox } from '@scamsieve/platform/events/outbox';
import type { Log } from '@scamsieve/platform/log';
import type { OnStop } from '@scamsieve/platform/process/lifecycle';
import { Recurring } from '@scamsieve/platform/process/recurring';
import type { ScanSettings } from '../settings.ts';
import { AlertEvents } from './alert-events.ts';
import { LaterListings } from './later-listings.ts';
import { ToldLow } from './told-low.ts';

/** Longer than a replica takes to learn of a listing, and then to keep the hashes of a scan that missed it. */
const COMPARE_MS = 2000;

interface Parts {
  database: Database;
  outbox: Outbox;
  settings: ScanSettings;
  log: Log;
}

/** Returns what the service must add to its own parts. */
export function startAlerts({ database, outbox, settings, log }: Parts, onStop: OnStop): Provider[] {
  const events = new AlertEvents(outbox, settings.NOTIFICATIONS_SEAL_KEYS);
  const toldLow = new ToldLow(database, settings.SCAN_HASH_KEY, log);
  onStop(() => toldLow.settled());
  if (settings.NOTIFICATIONS_SEAL_KEYS) {
    const listings = new LaterListings(database, toldLow, events);
    const comparing = new Recurring('Comparing new listings', COMPARE_MS, () => listings.compare(), log);
    onStop(() => comparing.stop());
  } else {
    log.warn('NOTIFICATIONS_SEAL_KEYS is not set, so scans and new listings cause no alerts');
  }
  return [
    { provide: AlertEvents, useValue: events },
    { provide: ToldLow, useValue: toldLow },
  ];
}
