import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, Visitor } from '../support/client.ts';
import { query } from '../support/postgres.ts';
import { appealAndRule, isRated, scan } from './actions.ts';

const names = (count, word) => Array.from({ length: count }, (_, index) => `${word}${index}-club.org`);

export function feeds(api) {
  const files = {};
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    const file = files[request.url];
    if (typeof file === 'function') return file(response, request);
    response.writeHead(file === undefined ? 404 : 200).end(file);
  });
  const address = (path) => `http://127.0.0.1:${server.address().port}${path}`;
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => server.close().closeAllConnections());

  const settled = (id) =>
    eventually(async () => {
      const feed = (await api.moderator.ok('GET /api/admin/feeds')).find((found) => found.id === id);
      expect(feed.importing).toBe(false);
      return feed;
    });
  const turnOn = (id, path) =>
    api.moderator.ok(`PUT /api/admin/feeds/${id}`, { url: address(path), enabled: true }).then(() => settled(id));
  const refresh = (id, body = {}) =>
    api.moderator.ok(`POST /api/admin/feeds/${id}/import`, body).then(() => settled(id));
  async function upload(id, body) {
    const headers = { 'content-type': 'application/octet-stream' };
    expect((await api.moderator.call(`/api/admin/feeds/${id}/file`, { method: 'PUT', body, headers })).status).toBe(
      200,
    );
    return settled(id);
  }

  test('every feed starts off, with its terms, and a result says what was not looked up', async () => {
    const off = { enabled: false, importing: false, entries: 0, terms: expect.any(String) };
    expect(await api.moderator.ok('GET /api/admin/feeds')).toMatchObject(Array(6).fill(off));
    const { notChecked } = await scan(api, 'See https://bit.ly/3abcdef and https://www.quietmeadow.org/');
    expect(notChecked.map(({ id }) => id)).toEqual(['sender', 'page', 'threat_feeds', 'short_link', 'domain_age']);
  });

  test('a list counts at once, never for the innocent, honours removals, and cannot undo an appeal', async () => {
    const innocent = [
      'com',
      'co.uk',
      'paypal.com',
      'https://www.amazon.com/gp/help',
      'docs.google.com',
      'docs.google.com/forms',
      'github.io',
      'bit.ly',
      'wikipedia.org',
    ];
    const listed = [
      'quietmeadow.org',
      'hillsidebakery.org',
      'someone.github.io',
      'https://docs.google.com/forms/d/e/1FAIpQLSexample',
    ];
    files['/plain'] = [...listed, ...innocent].join('\n');
    await isRated(api, 'quietmeadow.org', 'low');
    const { entries, lastImport } = await turnOn('phishing-database', '/plain');
    expect([entries, lastImport.firstBadLines.map(({ text, reason }) => [text, reason])]).toEqual([
      4,
      innocent.map((line) => [line, 'protected']),
    ]);
    expect((await isRated(api, 'quietmeadow.org', 'high', ['list.feed'])).redFlags[0]).toContain('Phishing.Database');
    await isRated(api, `${listed[3]}/viewform?usp=x`, 'high', ['list.feed']);
    await isRated(api, 'https://www.google.com/url?q=https://someone.github.io/blog', 'high', ['list.feed']);
    await isRated(api, 'https://another.github.io/blog', 'low');

    await appealAndRule(api, { target: 'https://quietmeadow.org/about' });
    files['/plain'] = 'quietmeadow.org\nsomeone.github.io';
    expect(await refresh('phishing-database')).toMatchObject({ entries: 2, lastImport: { added: 0, removed: 2 } });
    await isRated(api, 'quietmeadow.org', 'low');
    await isRated(api, 'hillsidebakery.org', 'low');
    await api.moderator.ok('PUT /api/admin/feeds/phishing-database', { enabled: false });
    await isRated(api, 'https://someone.github.io/blog', 'low');
  });

  test('the last good copy outlasts every kind of bad download', async () => {
    const whole = names(300, 'chess').join('\n');
    files['/chess'] = whole;
    const { refreshedAt } = await turnOn('chess', '/chess');
    for (const [fault, file] of Object.entries({
      empty: '# Nothing today\n',
      error_page: '<!DOCTYPE html>\n<a href="https://status.example.org">status.example.org</a>',
      mostly_bad: 'Service\ntemporarily\nunavailable, see\nstatus.example.org',
      shrunk: whole.slice(0, 1000),
      http_error: (response) => response.writeHead(503).end(whole),
      cut_off: (response) =>
        response
          .writeHead(200, { 'content-length': whole.length })
          .write(whole.slice(0, -200), () => response.destroy()),
      unreachable: (response) => response.destroy(),
    })) {
      files['/chess'] = file;
      expect(await refresh('chess')).toMatchObject({ entries: 300, refreshedAt, lastImport: { fault } });
    }
    await isRated(api, 'chess299-club.org', 'high', ['list.feed']);
    files['/chess'] = 'chess0-club.org';
    expect((await refresh('chess', { acceptShrinking: true })).entries).toBe(1);
  }, 120_000);

  test('a feed comes again when it is due, and an unchanged one is not read', async () => {
    files['/due'] = (response, { headers }) =>
      response.writeHead(headers['if-none-match'] === '"1"' ? 304 : 200, { etag: '"1"' }).end('due-club.org');
    const before = await turnOn('due', '/due');
    await query(api.databaseUrl, "UPDATE scan.feeds SET due_at = due_at - interval '1 hour' WHERE id = 'due'");
    const after = await settled('due');
    expect([after.entries, after.lastImport.fault, after.refreshedAt > before.refreshedAt]).toEqual([1, null, true]);
  });

  test("CERT Polska's removal dates and URLhaus's columns are read, and its key is shown nowhere", async () => {
    files['/cert'] =
      'PozycjaRejestru\tAdresDomeny\tDataWpisu\tDataWykreslenia\n1\twpisana.pl\t2024-01-01T10:00:00\t\n2\tzdjeta.pl\t2024-01-01T10:00:00\t2024-02-01T10:00:00\n';
    files['/my-secret-key/recent.csv'] =
      '####\r\n# id,dateadded,url,url_status\r\n"7","2024-01-01 10:00:00","http://lakeside-club.org/a,b/setup.zip","online","","malware","zip,exe","https://urlhaus.example/url/7/","x"\r\n';
    expect(await turnOn('cert-polska', '/cert')).toMatchObject({ entries: 1, lastImport: { badLines: 0 } });
    const urlhaus = await turnOn('urlhaus', '/my-secret-key/recent.csv');
    await isRated(api, 'wpisana.pl', 'high', ['list.feed']);
    await isRated(api, 'lakeside-club.org/a,b/setup.zip', 'high', ['list.feed']);
    expect(JSON.stringify(urlhaus) + api.logs()).not.toContain('my-secret-key');
  });

  test("the FTC's latest day is found and added to the others; a match is only medium, and is never published", async () => {
    const day = (back) => `/ftc-${new Date(Date.now() - back * 86_400_000).toISOString().slice(0, 10)}.csv`;
    const csv = (number) =>
      `Company_Phone_Number,Created_Date,Consumer_City,Subject\r\n${number},2024-01-01 10:00:00,Reno,"Calls, many"\r\n,2024-01-01 10:00:00,Reno,Other\r\n`;
    files[day(3)] = csv('2025550150');
    await turnOn('ftc', '/ftc-{date}.csv');
    files[day(0)] = csv('2025550151');
    expect(await refresh('ftc')).toMatchObject({ entries: 2, lastImport: { badLines: 0 } });
    await isRated(api, '(202) 555-0150', 'medium', ['list.complaints']);
    expect((await new Visitor(api.url).call('/api/reports/exports/entries.csv')).body).not.toMatch(/555015|wpisana/);
  });

  test('an upload of any size is imported, starts no downloads, and can be deleted', async () => {
    const count = asked.length;
    const rows = names(12_000, 'rowing').map((name) => `HXXPS://${name.toUpperCase().replace('.', '[.]')};2024-01-01`);
    const feed = await upload(
      'rowing',
      Buffer.from(`\ufeffLink;Seen\r\n${rows.join('\r\n')}\r\n<script>;x\r\n`, 'utf16le'),
    );
    expect(feed).toMatchObject({
      enabled: true,
      entries: 12_000,
      lastImport: { firstBadLines: [{ line: 12_002, text: '<script>;x' }] },
    });
    await isRated(api, 'rowing11999-club.org', 'high', ['list.feed']);
    expect((await upload('rowing', '')).lastImport.fault).toBe('empty');
    await api.moderator.ok('DELETE /api/admin/feeds/rowing');
    await eventually(async () =>
      expect(
        await query(
          api.databaseUrl,
          "SELECT FROM scan.listings WHERE source = 'feed:rowing' UNION SELECT FROM scan.feed_rows",
        ),
      ).toEqual([]),
    );
    expect(asked).toHaveLength(count);
  }, 120_000);

  test('changes that the gateway repeats, because they are slow, are made and audited once', async () => {
    const admin = api.moderator;
    const slowly = async (change) => {
      const held = query(api.databaseUrl, 'BEGIN; LOCK scan.feeds, scan.listings; SELECT pg_sleep(3.5); COMMIT');
      await sleep(200);
      await Promise.all([change(), held]);
    };
    await slowly(() => admin.ok('PUT /api/admin/feeds/sluggish', { name: 'Sluggish' }));
    await slowly(() => admin.ok('DELETE /api/admin/feeds/sluggish'));
    await slowly(() => admin.ok('PUT /api/admin/listings', { target: 'sluggish-club.org', list: 'block' }));
    await sleep(1000);
    await eventually(async () => {
      const actions = (await admin.ok('GET /api/admin/audit?search=sluggish')).map(({ action }) => action);
      expect(actions.sort()).toEqual(['feed.changed', 'feed.deleted', 'listing.blocked']);
    });
  }, 60_000);
}
