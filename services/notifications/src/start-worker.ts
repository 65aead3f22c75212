import type { Backends } from '@scamsieve/platform/backends';
import type { Log } from '@scamsieve/platform/log';
import type { OnStop } from '@scamsieve/platform/process/lifecycle';
import { Sealer } from '@scamsieve/platform/secrets/sealer';
import { openDatabase } from './database.ts';
import { Courier } from './deliveries/courier.ts';
import { NOTICES, type Attempt } from './deliveries/queue.ts';
import { LocalInbox } from './inbox/local-inbox.ts';
import { NOT_CONFIGURED } from './sending/sender.ts';
import { SmsSender } from './sending/sms-sender.ts';
import { SmtpSender } from './sending/smtp-sender.ts';
import { hasLocalInbox, type NotificationsSettings } from './settings.ts';

const CONCURRENCY = 5;

/** Sends what the service has queued. Returns the worker's readiness check. */
export async function startWorker(
  settings: NotificationsSettings,
  { jobs }: Backends,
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
  const courier = new Courier(database, jobs, sealer, senders, log);
  onStop(await jobs.work<Attempt>(NOTICES, CONCURRENCY, (attempt) => courier.deliver(attempt)));

  return () => database.isReachable();
}
