import type { Backends } from '@scamsieve/platform/backends';
import type { Log } from '@scamsieve/platform/log';
import type { OnStop } from '@scamsieve/platform/process/lifecycle';
import { Sealer } from '@scamsieve/platform/secrets/sealer';
import { Composer } from './alerts/composer.ts';
import { openDatabase } from './database.ts';
import { Courier } from './deliveries/courier.ts';
import { ALERTS, NOTICES, type Attempt } from './deliveries/queue.ts';
import { LocalInbox } from './inbox/local-inbox.ts';
import { Pace } from './sending/pace.ts';
import { NOT_CONFIGURED } from './sending/sender.ts';
import { SmsSender } from './sending/sms-sender.ts';
import { SmtpSender } from './sending/smtp-sender.ts';
import { hasLocalInbox, siteOf, type NotificationsSettings } from './settings.ts';

/** For each queue. */
const CONCURRENCY = 5;

/** Sends what the service has queued. Returns the worker's readiness check. */
export async function startWorker(
  settings: NotificationsSettings,
  backends: Backends,
  log: Log,
  onStop: OnStop,
): Promise<() => Promise<boolean>> {
  const { SMTP_URL, MAIL_FROM, SMS_FROM } = settings;
  const sealer = new Sealer(settings.NOTIFICATIONS_SEAL_KEYS);
  const database = await openDatabase(settings, log);
  onStop(() => database.close());

  const otherwise = hasLocalInbox(settings) ? new LocalInbox(database, sealer) : NOT_CONFIGURED;
  const senders = {
    email: SMTP_URL && MAIL_FROM ? new SmtpSender(SMTP_URL, MAIL_FROM) : otherwise,
    sms: SMS_FROM ? new SmsSender(settings) : otherwise,
  };
  if (senders.email === NOT_CONFIGURED) {
    log.warn('SMTP_URL is not set, so no mail is sent: nobody can verify an address or reset a password');
  }
  const { jobs } = backends;
  const pace = SMTP_URL ? new Pace(backends, settings.MAILS_PER_SECOND) : undefined;
  const composer = new Composer(database, sealer, siteOf(settings));
  const courier = new Courier({ sql: database, jobs, sealer, senders, composer, pace, log });
  for (const queue of [NOTICES, ALERTS])
    onStop(await jobs.work<Attempt>(queue, CONCURRENCY, (attempt) => courier.deliver(attempt)));

  return () => database.isReachable();
}
