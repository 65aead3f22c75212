import { createHash } from 'node:crypto';
import { pairDevice } from '../accounts/devices.ts';
import { eventually, Visitor } from '../support/client.ts';
import { trialMember } from '../support/members.ts';
import { query } from '../support/postgres.ts';
import { scan } from './actions.ts';

const hashOf = (value) => createHash('sha256').update(value).digest('hex');
const prefixOf = (value) => hashOf(value).slice(0, 8);
const unpack = (base64) => Buffer.from(base64, 'base64').toString('hex').match(/.{8}/g) ?? [];

export async function uploadFeed(admin, id, body) {
  const headers = { 'content-type': 'application/octet-stream' };
  expect((await admin.call(`/api/admin/feeds/${id}/file`, { method: 'PUT', body, headers })).status).toBe(200);
  return eventually(async () => {
    const feed = (await admin.ok('GET /api/admin/feeds')).find((found) => found.id === id);
    expect(feed.importing).toBe(false);
    return feed;
  });
}

export function prefixes(api) {
  let member;
  let device;
  beforeAll(async () => (device = await pairDevice(api, (member = await trialMember(api)))));

  const download = (after = '0') => device.ok(`GET /api/device/prefixes?after=${after}`);
  const lookUp = async (...values) =>
    (await new Visitor(api.url).ok('POST /api/lists/lookup', { prefixes: values.map(prefixOf) })).items;
  const list = (target, name) => api.moderator.ok('PUT /api/admin/listings', { target, list: name });

  test('a device gets what is new, and the look-up has the last word', async () => {
    const { next } = await download();
    await list('https://WWW.Lantern-Ferry.org/a?b=\\c', 'block');
    await list('harbour-bakery.org', 'allow');
    await list('+1 202 555 0147', 'block');
    const value = 'lantern-ferry.org/a?b=\\c';
    const news = await download(next);
    expect([unpack(news.prefixes), unpack(news.cleared)]).toEqual([
      [prefixOf(value)],
      [prefixOf('harbour-bakery.org')],
    ]);
    expect(await download(news.next)).toMatchObject({ prefixes: '', next: news.next, hasMore: false });
    expect(await lookUp(value, 'elsewhere.org', '+12025550147')).toMatchObject([
      { hash: hashOf(value), list: 'block' },
    ]);
    await list(value, 'none');
    expect(await lookUp(value)).toEqual([]);
  });

  test('a long list comes in pages, with nothing lost', async () => {
    const { next } = await download();
    const fill =
      "INSERT INTO scan.listings SELECT 'campaign:pages', n || '.paged.test' FROM generate_series(1, 20001) n";
    await query(api.databaseUrl, fill);
    const first = await download(next);
    const second = await download(first.next);
    await query(api.databaseUrl, "DELETE FROM scan.listings WHERE source = 'campaign:pages'");
    expect([first.hasMore, unpack(first.prefixes).length, second.hasMore]).toEqual([true, 20_000, false]);
    expect(unpack(second.prefixes)).toEqual([prefixOf('20001.paged.test')]);
  });

  test('bad prefixes and cursors are refused', async () => {
    for (const sent of [undefined, [], 'abcdef01', ['abc'], [7], [{}], Array(101).fill('abcdef01')]) {
      expect(await new Visitor(api.url).outcome('POST /api/lists/lookup', { prefixes: sent })).toBe('invalid_request');
    }
    expect(await device.outcome('GET /api/device/prefixes?after=-1')).toBe('invalid_request');
  });

  test("the check-up's lists stay apart from links, and count only while they are on", async () => {
    const [id, file] = ['abcdefghijklmnop'.repeat(2), hashOf('a harmful file')];
    const before = await download();
    const uncheckedIds = async () => (await scan(api, 'quietorchard.org')).notChecked.map((item) => item.id);
    const unchecked = await uncheckedIds();
    expect(await uploadFeed(api.moderator, 'chrome-mal-ids', `${id}\n`)).toMatchObject({ entries: 1 });
    expect(await uploadFeed(api.moderator, 'malware-hashes', `${file}  setup.exe\n`)).toMatchObject({ entries: 1 });
    const read = async (name) => unpack((await member.ok(`GET /api/checkup/prefixes?list=${name}`)).prefixes);
    expect([await read('extensions'), await read('files')]).toEqual([
      [prefixOf(`extension:${id}`)],
      [prefixOf(`sha256:${file}`)],
    ]);
    const after = await download(before.next);
    expect([after.prefixes, after.edition === before.edition]).toEqual(['', false]);
    expect(await uncheckedIds()).toEqual(unchecked);

    for (const feed of ['chrome-mal-ids', 'malware-hashes'])
      await api.moderator.ok(`PUT /api/admin/feeds/${feed}`, { enabled: false });
    expect([await read('files'), await lookUp(`sha256:${file}`)]).toEqual([[], []]);
  });

  test('an objection to a warning that no list caused reaches the moderators, who can clear the site', async () => {
    const { next } = await download();
    const appeal = await device.ok('POST /api/device/objections', { url: 'https://www.paypal-parcels-7q.top/start' });
    expect(appeal).toMatchObject({ status: 'open', target: 'paypal-parcels-7q[.]top' });
    await api.moderator.ok(`PUT /api/admin/appeals/${appeal.id}/decision`, { status: 'upheld' });
    await eventually(async () =>
      expect(unpack((await download(next)).cleared)).toEqual([prefixOf('paypal-parcels-7q.top')]),
    );
  });
}
