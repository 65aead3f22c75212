import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { PASSWORD, submit } from '../cluster/members.ts';
import { LANGUAGE_AND_ZONE, until, type Site } from './site.ts';

const SUBSCRIBERS = 20_000;
const QUIET_RESETS = 10;
/** One network may ask for 60 in an hour. */
const BUSY_RESETS = 40;
const MOST_MEGABYTES = 250;
/** A reset that queued behind the campaign would take a good part of its time. */
const GREATEST_SHARE = 0.02;
const ALERTS = "notifications.deliveries WHERE template = 'campaign_alert' AND status = 'sent'";

const ADD_SUBSCRIBERS = `
  INSERT INTO notifications.subscribers (user_id, email, email_verified, language, time_zone, pro_until, followed_kinds)
  SELECT gen_random_uuid(), 'follower' || n || '@example.org', true, ${LANGUAGE_AND_ZONE}, 'infinity', '{delivery}'
  FROM generate_series(1, ${SUBSCRIBERS}) n`;

const RESET_SENT = `
  SELECT finished_at AS at FROM notifications.deliveries JOIN notifications.subscribers USING (user_id)
  WHERE user_id = (SELECT id::text FROM auth.users WHERE email = $1) AND template = 'reset_password' AND status = 'sent'`;

/** The milliseconds from the request until the mail server has taken the mail. */
async function timeReset(site: Site, email: string): Promise<number> {
  const start = Date.now();
  await (await site.call('POST /api/auth/forgot-password', { email })).text();
  const read = async (): Promise<Date | undefined> =>
    (await site.database.query<{ at: Date }>(RESET_SENT, [email])).rows[0]?.at;
  await until('the reset is sent', async () => (await read()) !== undefined, 200);
  return Number(await read()) - start;
}

/** Reports a scam, and returns the moderator's act of confirming it. */
async function prepareCampaign(site: Site): Promise<() => Promise<unknown>> {
  const { url } = site.cluster;
  const email = 'moderator@example.org';
  await site.call('POST /api/auth/register', { email, password: PASSWORD });
  await site.database.query('UPDATE auth.users SET is_admin = true WHERE email = $1', [email]);
  const headers = { cookie: (await submit(`${url}/api/auth/login`, email)) ?? '' };
  const content =
    'Your parcel is held at our depot. Pay the small redelivery fee today at https://parcel-depot-fees.com/pay';
  await site.call('POST /api/reports', { type: 'Phishing Email/Message', content, consent: true });
  const [campaign] = (await (await site.call('GET /api/admin/campaigns', undefined, headers)).json()) as {
    id: string;
  }[];
  const decision = { status: 'confirmed', items: ['parcel-depot-fees.com'], scamKind: 'delivery' };
  return () => site.call(`PUT /api/admin/campaigns/${campaign?.id}/decision`, decision, headers);
}

/** Linux keeps the highest resident size that a process has had. */
async function peakMegabytes(pid: number | undefined): Promise<number> {
  return (Number(/VmHWM:\s*(\d+)/u.exec(await readFile(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6;
}

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? NaN;

/** Times password resets before a campaign is confirmed, and spread over the sending of its alerts. */
export async function sendCampaign(site: Site): Promise<boolean> {
  const users = await site.addUsers('forgetful', QUIET_RESETS + BUSY_RESETS);
  await site.database.query(ADD_SUBSCRIBERS);
  const confirm = await prepareCampaign(site);
  const [quiet, busy]: [number[], number[]] = [[], []];
  for (const { email } of users.splice(0, QUIET_RESETS)) quiet.push(await timeReset(site, email));

  const start = Date.now();
  await confirm();
  for (const [index, { email }] of users.entries()) {
    const share = (index * SUBSCRIBERS) / BUSY_RESETS;
    await until('more are sent', async () => (await site.count(ALERTS)) >= share, 1000);
    busy.push(await timeReset(site, email));
  }
  await until('all are sent', async () => (await site.count(ALERTS)) >= SUBSCRIBERS, 1000);
  const campaignMs = Date.now() - start;
  // A duplicate would come after the last.
  await sleep(2000);

  const megabytes = await peakMegabytes(site.cluster.server('worker-1').pid);
  const toldOnce = [...(await site.arrived('follower')).values()].filter((ids) => ids.length === 1).length;
  console.table({
    Subscribers: SUBSCRIBERS,
    'Got exactly one mail': toldOnce,
    'Seconds for the campaign': Math.round(campaignMs / 1000),
    'Reset before it, median ms': median(quiet),
    'Reset during it, median ms': median(busy),
    'Reset during it, slowest ms': Math.max(...busy),
    "The worker's peak memory, MB": Math.round(megabytes),
  });
  const isPrompt = Math.max(...busy) < GREATEST_SHARE * campaignMs;
  return toldOnce === SUBSCRIBERS && isPrompt && megabytes < MOST_MEGABYTES;
}
