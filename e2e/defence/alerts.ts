import { randomUUID } from 'node:crypto';
import { join } from '../accounts/family.ts';
import { eventually, INNOCENT, SCAM, times, Visitor } from '../support/client.ts';
import { readInbox } from '../support/inbox.ts';
import { hasRole, mailTo, register, trialMember, verifiedMember } from '../support/members.ts';
import { query } from '../support/postgres.ts';
import { confirm } from './actions.ts';

export function alerts(api) {
  const sql = (text, values?) => query(api.databaseUrl, text, values);
  const subjectsOf = async ({ email }) =>
    (await readInbox(api.gatewayUrls[0], email)).map(({ subject }) => subject).filter((s) => !/address|trial/.test(s));
  const alertsOf = ({ id }) => sql('SELECT topic FROM notifications.alerts WHERE user_id = $1', [id]);

  /** Changes the profile, and waits until the notifications service knows all that auth does. */
  async function known(member, profile = {}) {
    await member.ok('PATCH /api/account', profile);
    const same = `SELECT FROM notifications.subscribers copy JOIN auth.access_changes truth
      ON truth.user_id::text = copy.user_id AND truth.version = copy.version WHERE copy.user_id = $1`;
    await eventually(async () => expect(await sql(same, [member.id])).toHaveLength(1));
    // A new token has the level, which a gateway's copy may still lack.
    await member.ok('POST /api/auth/refresh');
    return member;
  }
  const subscriber = async (profile?) => known(await trialMember(api), profile);

  /** As a mail program does it: with a form, and no cookie. */
  async function unsubscribe({ text }, body: URLSearchParams | FormData = new FormData()) {
    const [path] = /\/api\/alerts\/unsubscribe\S+/.exec(text);
    body.set('List-Unsubscribe', 'One-Click');
    expect((await new Visitor(api.url).call(path, { method: 'POST', body })).status).toBe(200);
  }

  test('a result is mailed on request to its owner alone, from what is stored', async () => {
    const [member, other] = await Promise.all([subscriber({ emailAlerts: false, language: 'de' }), trialMember(api)]);
    const scanId = (await member.scan(`<b>Hi</b>\r\nBcc: x ${SCAM}`)).body.id;
    expect(await other.outcome('POST /api/alerts', { scanId })).toBe('not_found');
    expect(await member.outcome('POST /api/alerts', { scanId: randomUUID() })).toBe('not_found');
    expect(await member.outcome('POST /api/alerts', { scanId: 7 })).toBe('invalid_request');

    await member.ok('POST /api/alerts', { scanId, email: 'stranger@example.org', riskLevel: 'low', content: INNOCENT });
    const { subject, text } = await mailTo(api, member.email, /Warnung/);
    expect(subject).toBe('Warnung: hohes Risiko');
    expect(text).toContain('\n> <b>Hi</b> Bcc: x Your account is locked.');
    expect(text).not.toMatch(/table by the window|unlock-4x\.top|[{}]/);
    expect(await readInbox(api.gatewayUrls[0], 'stranger@example.org')).toEqual([]);
    expect(await alertsOf(member)).toHaveLength(1);

    const outcomes = await times(21, () => member.outcome('POST /api/alerts', { scanId }));
    expect(outcomes.sort()).toEqual([...Array(19).fill('ok'), 'too_many_attempts', 'too_many_attempts']);
  });

  test('an address that is not verified gets no alert, whatever the plan', async () => {
    const member = await register(api);
    await api.moderator.ok('POST /api/admin/grants', { email: member.email, plan: 'pro' });
    await hasRole(api, member, 'premium');
    await known(member);
    const scanId = (await member.scan(SCAM)).body.id;
    expect(await member.outcome('POST /api/alerts', { scanId })).toBe('email_not_verified');
    expect(await alertsOf(member)).toEqual([]);
  });

  test('scans at or above the chosen level are mailed, a burst as one, until one click ends it', async () => {
    const [wary, keen, free] = await Promise.all([
      subscriber({ threatLevel: 'high' }),
      subscriber({ threatLevel: 'low' }),
      verifiedMember(api),
    ]);
    await free.scan(SCAM);
    const items = [INNOCENT, ...Array.from({ length: 7 }, (_, index) => `${SCAM}${index}`)];
    await wary.ok('POST /api/scan/batch', { items: items.map((content) => ({ content })) });
    await keen.scan(INNOCENT);

    const burst = await mailTo(api, wary.email, /recent checks \(7\)/);
    expect(burst.text).toContain('Not shown here: 2 more.');
    expect(burst.text).toContain('paypal-unlock-4x[.]top');
    const low = await mailTo(api, keen.email, /Your result: low risk/);
    expect([await subjectsOf(wary), await subjectsOf(free)]).toEqual([[burst.subject], []]);

    const [path, token] = /\/api\/alerts\/unsubscribe\?token=(\S+)/.exec(low.text);
    const visit = await new Visitor(api.url).call(path);
    expect(visit.headers.get('location')).toBe(`/unsubscribe#token=${token}`);
    await unsubscribe(burst);
    await unsubscribe(burst, new URLSearchParams());
    const users = await Promise.all([wary, keen].map((member) => member.ok('GET /api/auth/user')));
    expect(users.map(({ emailAlerts }) => emailAlerts)).toEqual([false, true]);
    await known(wary);
    expect(await wary.ok('GET /api/alerts/preferences')).toMatchObject({ laterConfirmed: true });
    const guessed = `POST /api/alerts/unsubscribe?token=threat_alert.${'0'.repeat(32)}`;
    expect(await new Visitor(api.url).outcome(guessed)).toBe('link_expired');
  });

  test("a family's member has the alerts of Pro until the owner's plan ends", async () => {
    const owner = await verifiedMember(api);
    const grant = (plan) => api.moderator.ok('POST /api/admin/grants', { email: owner.email, plan });
    await grant('family');
    const member = await join(api, owner);
    await hasRole(api, member, 'premium');
    await member.scan(SCAM);
    await mailTo(api, member.email, /Threat alert: high risk/);
    await grant('pro');
    await hasRole(api, member, 'free');
    await known(member);
    const isPro = 'SELECT FROM notifications.subscribers WHERE user_id = $1 AND pro_until > now()';
    expect(await sql(isPro, [member.id])).toEqual([]);
  });

  test("a scan below the chosen level, or a free user's, costs the other services nothing", async () => {
    const [member, free] = await Promise.all([subscriber(), verifiedMember(api)]);
    await sql(`
      CREATE TABLE public.written (body text);
      CREATE FUNCTION public.copy_event() RETURNS trigger LANGUAGE plpgsql
        AS $$ BEGIN INSERT INTO public.written VALUES (NEW.body); RETURN NULL; END $$;
      CREATE TRIGGER copy AFTER INSERT ON scan.outbox FOR EACH ROW EXECUTE FUNCTION public.copy_event()`);
    const eventsNaming = async ({ id }) =>
      (
        await sql("SELECT body::json ->> 'type' AS type FROM public.written WHERE strpos(body, $1) > 0 ORDER BY 1", [
          id,
        ])
      ).map(({ type }) => type);
    await Promise.all([member.scan(INNOCENT), free.scan(SCAM)]);
    expect([await eventsNaming(member), await eventsNaming(free)]).toEqual([[], []]);
    await member.scan(SCAM);
    expect(await eventsNaming(member)).toEqual(['scan.scans_rated', 'scan.threat_detected']);
    await sql('DROP FUNCTION public.copy_event CASCADE; DROP TABLE public.written');
  });

  test('a confirmed campaign reaches its followers, and those who were told that it was low', async () => {
    const [byKind, byCountry, elsewhere, told] = await Promise.all([
      ...[1, 2, 3].map(() => subscriber()),
      verifiedMember(api).then(known),
    ]);
    await byKind.ok('PATCH /api/alerts/preferences', { followedKinds: ['shopping'] });
    await byCountry.ok('PATCH /api/alerts/preferences', { followedCountry: ' nz ' });
    await elsewhere.ok('PATCH /api/alerts/preferences', { followedKinds: ['romance'], followedCountry: 'FR' });
    for (const content of ['https://www.potterycircle.org/kiln', 'http://shop.potterycircle.org', '+64 9 555 0142']) {
      expect((await told.scan(content)).body.riskLevel).toBe('low');
    }
    const kept = 'SELECT DISTINCT scan_id FROM scan.told_low JOIN scan.scans ON id = scan_id WHERE user_id = $1';
    await eventually(async () => expect(await sql(kept, [told.id])).toHaveLength(3));

    const content =
      'The pottery circle has a kiln to give away, see https://www.potterycircle.org/kiln or ring 09 555 0142';
    await new Visitor(api.url).ok('POST /api/reports', { type: 'Fake Website', content, country: 'NZ', consent: true });
    await confirm(api, 'pottery circle', { scamKind: 'shopping' });

    const news = await mailTo(api, byKind.email, /New scam confirmed: Fake shop or offer/);
    expect(news.text).toContain('Reported from: New Zealand');
    await mailTo(api, byCountry.email, /New scam confirmed/);
    const correction = await mailTo(api, told.email, /now a confirmed scam/);
    for (const { text } of [news, correction]) {
      expect(text.match(/^Link: potterycircle\[\.\]org$/gm)).toHaveLength(1);
      expect(text).toContain('+64[-]9555[-]0142');
      expect(text).not.toContain('potterycircle.org');
    }
    expect([await sql(kept, [told.id]), await alertsOf(elsewhere)]).toEqual([[], []]);

    await unsubscribe(news);
    await unsubscribe(correction);
    expect(await byKind.ok('GET /api/alerts/preferences')).toMatchObject({ followedKinds: [], laterConfirmed: true });
    expect((await told.ok('GET /api/account/export')).alertPreferences).toMatchObject({ laterConfirmed: false });
  });

  test('the weekly report counts the stored scans of the last seven days, and is due again in a week', async () => {
    const member = await subscriber({ emailAlerts: false });
    const [old] = await times(4, (index) => member.scan(index < 3 ? SCAM : INNOCENT));
    await sql("UPDATE scan.scans SET created_at = now() - interval '8 days' WHERE id = $1", [old.body.id]);
    await sql('UPDATE notifications.subscribers SET report_due_at = now() WHERE user_id = $1', [member.id]);

    const report = await mailTo(api, member.email, /Your weekly ScamSieve report/);
    expect(report.text).toContain('High risk: 2\nMedium risk: 0\nLow risk: 1');
    expect(report.text).toMatch(/The scams you met most\n\n.+: 2\n\nThe most common scams on ScamSieve/);
    const [{ due }] = await sql('SELECT report_due_at AS due FROM notifications.subscribers WHERE user_id = $1', [
      member.id,
    ]);
    expect([due > new Date(), due.getUTCDay(), due.getUTCHours()]).toEqual([true, 1, 8]);
    await unsubscribe(report);
    expect(await member.ok('GET /api/alerts/preferences')).toMatchObject({ weeklyReport: false });

    const log = await api.moderator.ok(`GET /api/admin/deliveries?search=${member.email.toUpperCase()}&limit=1`);
    expect(log).toMatchObject([{ template: 'weekly_report', account: member.email, canRetry: false }]);
    expect(await api.moderator.outcome(`POST /api/admin/deliveries/${log[0].id}/retry`)).toBe('not_retryable');
  });

  test('preferences change field by field, and bad ones are refused by name', async () => {
    const member = await register(api);
    const change = (body) => member.send('PATCH /api/alerts/preferences', body).then((reply) => reply.body);
    await change({ followedKinds: ['romance', 'delivery', 'romance'], followedCountry: 'Germany' });
    expect(await change({ weeklyReport: false })).toEqual({
      weeklyReport: false,
      laterConfirmed: true,
      followedKinds: ['delivery', 'romance'],
      followedCountry: 'DE',
      suppressed: false,
    });
    expect(await change({ followedCountry: '' })).toMatchObject({ followedCountry: '' });
    const bad = { followedKinds: 'romance', followedCountry: 'Mars', weeklyReport: 'no', suppressed: true };
    expect((await change(bad)).errors.map(({ field }) => field).sort()).toEqual(Object.keys(bad).sort());
    expect(await change({ followedKinds: ['tulips'] })).toMatchObject({ code: 'invalid_request' });
  });
}
