import { CONTACT_CHANGED, SCANS_RATED } from '@scamsieve/contracts/alerts/events';
import { CHANGE_PREFERENCES, READ_PREFERENCES } from '@scamsieve/contracts/alerts/operations';
import { LIST_DELIVERIES, RETRY_DELIVERY } from '@scamsieve/contracts/notifications/delivery-log';
import { CAMPAIGN_DECIDED } from '@scamsieve/contracts/reports/events';
import { Sealer } from '@scamsieve/platform/secrets/sealer';
import { randomUUID } from 'node:crypto';
import { eventually } from '../support/client.ts';
import { eventOf, noticeTo, SEAL_KEY } from './notices.ts';

const sealer = new Sealer([SEAL_KEY]);
const HOUR_MS = 3_600_000;

/** The test takes the parts of auth, scan and reports. Alerts wait until it releases them. */
export function alerts(parts) {
  const publish = (event) => parts.services.broker.publish(event);
  const tell = (type, userId, content, version?) =>
    publish(eventOf(type, { userId, sealed: sealer.seal(JSON.stringify(content)).toString('base64') }, { version }));
  const addressOf = (userId) => `${userId}@example.org`;
  const announce = (userId, changes = {}, version = 1) => {
    const profile = { email: addressOf(userId), emailVerified: true, language: 'en', timeZone: 'UTC' };
    const plan = { emailAlerts: true, threatLevel: 'medium', proUntil: Number.MAX_SAFE_INTEGER };
    return tell(CONTACT_CHANGED, userId, { ...profile, ...plan, ...changes }, version);
  };
  const rate = (userId, changes = {}) => {
    const scan = { id: randomUUID(), version: 1, contentType: 'message', excerpt: 'Pay now', riskLevel: 'medium' };
    return tell(SCANS_RATED, userId, [{ ...scan, signalIds: [], scannedAt: new Date(), ...changes }]);
  };
  const release = () => parts.services.sql('UPDATE notifications.alerts SET due_at = now()');
  const logOf = async (userId) =>
    (await parts.ask(LIST_DELIVERIES, { search: userId, limit: 10, offset: 0 })).items.reverse();
  const logShows = (userId, ...entries) =>
    eventually(async () => {
      const log = await logOf(userId);
      expect(log).toMatchObject(entries);
      return log;
    });
  const retry = ({ id }) => parts.ask(RETRY_DELIVERY, { id, adminId: 'admin' });

  test('an alert goes by the address, language, plan and preferences of the moment that it is sent', async () => {
    const changes = {
      moved: { email: 'moved-on@example.org', language: 'ar' },
      silenced: { emailAlerts: false },
      raised: { threatLevel: 'high' },
      lapsed: { proUntil: Date.now() - 1 },
      reassured: {},
    };
    for (const [userId, change] of Object.entries(changes)) {
      await announce(userId);
      await rate(userId, { id: userId });
      await announce(userId, change, 3);
      // An older one that was overtaken.
      await announce(userId, {}, 2);
    }
    await rate('reassured', { id: 'reassured', version: 2, riskLevel: 'low' });
    await release();

    const [{ id }] = await logShows('moved', { status: 'sent' });
    for (const userId of Object.keys(changes).slice(1)) {
      await logShows(userId, { status: 'skipped', lastFailure: 'not_wanted', canRetry: false });
      expect(parts.smtp.offers).not.toContain(addressOf(userId));
    }
    const [mail] = parts.smtp.mailsTo('moved-on@example.org');
    expect(mail).toMatchObject({ messageId: `<${id}@checker.example>`, html: expect.stringContaining('dir="rtl"') });
    expect(Object.fromEntries(mail.headers.map(({ key, value }) => [key, value]))).toMatchObject({
      'list-unsubscribe': expect.stringMatching(/^<http:\S+\/api\/alerts\/unsubscribe\?token=threat_alert\.\w{32}>$/),
      'list-unsubscribe-post': 'List-Unsubscribe=One-Click',
    });
    expect(await parts.services.sql('SELECT FROM notifications.alerts WHERE sealed_content IS NOT NULL')).toEqual([]);

    await rate('moved');
    const wait = `SELECT extract(epoch FROM due_at - created_at)::integer AS seconds FROM notifications.alerts WHERE delivery_id IS NULL`;
    expect(await parts.services.sql(wait)).toEqual([{ seconds: 3 * 600 }]);
  });

  test('an alert is not lost when it overtakes the news of its account', async () => {
    await rate('newcomer');
    await announce('newcomer');
    await release();
    await eventually(() => expect(parts.smtp.mailsTo(addressOf('newcomer'))).toHaveLength(1));
  });

  test('an account that arrives with threat alerts off gets no corrections either', async () => {
    await announce('quiet', { emailAlerts: false });
    expect(await parts.ask(READ_PREFERENCES, { userId: 'quiet' })).toMatchObject({ laterConfirmed: false });
  });

  test('a campaign is told once however it is edited, and not at all when it is taken back in time', async () => {
    const decide = (key, version, isListed, confirmedAt = new Date()) => {
      const published = { scamType: 'Investment Fraud', text: `Join ${key}`, countries: [], confirmedAt };
      const data = { items: [], fingerprint: [], length: 0, expiresAt: new Date(Date.now() + HOUR_MS) };
      return publish(eventOf(CAMPAIGN_DECIDED, { ...data, ...(isListed && { published }) }, { key, version }));
    };
    await announce('follower');
    await parts.ask(CHANGE_PREFERENCES, { userId: 'follower', followedKinds: ['investment'] });
    await decide('kept', 1, true);
    await decide('kept', 2, true);
    await decide('mistaken', 1, true);
    await decide('mistaken', 2, false);
    await decide('stale', 1, true, new Date(0));
    await release();
    await logShows('follower', { status: 'sent' });
    const mails = parts.smtp.mailsTo(addressOf('follower'));
    expect(mails).toMatchObject([{ subject: 'New scam confirmed: Investment Fraud' }]);
    expect(mails[0].text.match(/Join \w+/g)).toEqual(['Join kept']);
  });

  test('a refused address gets no more alerts, until an admin retries one and it arrives', async () => {
    parts.smtp.refusals = { [addressOf('bounced')]: [550] };
    await announce('bounced');
    await rate('bounced').then(release);
    await logShows('bounced', { status: 'failed', lastFailure: 'smtp_550', canRetry: true });
    await rate('bounced').then(release);
    const [, held] = await logShows('bounced', {}, { status: 'skipped', lastFailure: 'suppressed', canRetry: true });
    expect(parts.smtp.offers.filter((to) => to === addressOf('bounced'))).toHaveLength(1);
    expect(await parts.ask(READ_PREFERENCES, { userId: 'bounced' })).toMatchObject({ suppressed: true });

    await retry(held);
    await logShows('bounced', { status: 'failed' }, { status: 'sent', attempts: 2 });
    expect(await parts.ask(READ_PREFERENCES, { userId: 'bounced' })).toMatchObject({ suppressed: false });
    await expect(retry(held)).rejects.toMatchObject({ code: 'not_retryable' });
  });

  test('a password reset is tried at a refused address too, and its owner can lift the suppression', async () => {
    parts.smtp.refusals = { [addressOf('locked')]: [550, 550] };
    await announce('locked');
    const failed = { status: 'failed', lastFailure: 'smtp_550', canRetry: true };
    await publish(noticeTo(addressOf('locked'), { userId: 'locked' }));
    await logShows('locked', failed);
    await publish(noticeTo(addressOf('locked'), { userId: 'locked' }));
    const [first] = await logShows('locked', failed, failed);
    expect(await parts.ask(CHANGE_PREFERENCES, { userId: 'locked' })).toMatchObject({ suppressed: true });
    const lifted = await parts.ask(CHANGE_PREFERENCES, { userId: 'locked', suppressed: false });
    expect(lifted).toMatchObject({ suppressed: false });
    await retry(first);
    await logShows('locked', { status: 'sent' }, failed);
  });

  test('an admin can cut the pause after a temporary failure short', async () => {
    parts.smtp.refusals = { [addressOf('greylisted')]: [451] };
    await announce('greylisted');
    await rate('greylisted');
    // As if it had failed often, so that its next pause is a long one.
    await parts.services.sql('ALTER TABLE notifications.deliveries ALTER attempts SET DEFAULT 10');
    await release();
    const [waiting] = await logShows('greylisted', { status: 'pending', lastFailure: 'smtp_451', canRetry: true });
    await parts.services.sql('ALTER TABLE notifications.deliveries ALTER attempts SET DEFAULT 0');
    expect(Date.parse(waiting.nextAttemptAt)).toBeGreaterThan(Date.now() + HOUR_MS / 6);
    await retry(waiting);
    await logShows('greylisted', { status: 'sent', attempts: 12, nextAttemptAt: null });
  });
}
