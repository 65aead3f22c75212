import { times, Visitor } from '../support/client.ts';
import { query } from '../support/postgres.ts';
import { appealAndRule, confirm, findCampaigns, isRated, listSignals, report, scan } from './actions.ts';

const seedSwap = (link) =>
  `Hello Dana, the allotment society has moved the spring seed swap to the old library hall. The list of growers and the map of the tables are at ${link}`;
const REWORDED =
  'Hi Marco! The allotment society moved its spring seed swap into the old library hall. A map of the tables and the list of growers: https://www.gardenneighbours.org/swap';
const choir = (ending) =>
  `The choir committee has changed the rehearsal plan for the winter concert, and the new seating chart for altos and tenors is ready. ${ending}`;

export function campaigns(api) {
  const anyone = () => new Visitor(api.url);

  test('low, then reported, confirmed and high in any wording, then appealed and low again', async () => {
    const original = seedSwap('https://www.allotmentfriends.org/tables');
    await isRated(api, original, 'low');
    await isRated(api, REWORDED, 'low');
    await times(6, () => report(api, original));
    await isRated(api, original, 'low');

    const { id: entryId } = await confirm(api, 'seed swap', { scamKind: 'charity' });
    const result = await isRated(api, original, 'high', ['list.confirmed', 'list.campaign']);
    const [{ start, end, message }] = result.signals;
    expect([original.slice(start, end), result.scamKind]).toEqual([
      'https://www.allotmentfriends.org/tables',
      'charity',
    ]);
    expect(message).toContain('allotmentfriends[.]org');
    await isRated(api, REWORDED, 'high', ['list.campaign']);
    await isRated(api, 'HTTP://Shop.AllotmentFriends.org./else', 'high', ['list.confirmed']);

    const id = await appealAndRule(api, { entryId });
    await isRated(api, original, 'low');
    await isRated(api, REWORDED, 'low');
    expect(await anyone().ok(`GET /api/appeals/${id}`)).toMatchObject({
      status: 'upheld',
      answer: 'We have looked into it.',
    });
    expect(await anyone().ok('GET /api/reports?search=seed')).toEqual([]);
  });

  test('the wording counts only beside an unofficial link or number, or a harmful request', async () => {
    await report(api, choir('See https://www.choirseating.org/chart'));
    await confirm(api, 'choir committee');
    await isRated(api, choir('See https://www.tenorsandaltos.org/chart'), 'high', ['list.campaign']);
    await isRated(api, choir('Call (202) 555-0188.'), 'high', ['list.campaign']);
    await isRated(api, choir('Send me the code that you just received.'), 'high', ['list.campaign']);
    await isRated(api, choir('See you on Tuesday.'), 'low');
    await isRated(api, choir('Call 1-800-275-8777.'), 'low');
    await isRated(api, choir('See https://www.wikipedia.org/ or call (202) 555-0188.'), 'low');
  });

  test('only what is ticked is listed and published, a new link reopens the group, and listings expire', async () => {
    const text = (links) =>
      `The pottery studio kiln timetable for the autumn glazing workshop has been published for members at ${links}`;
    await report(api, text('https://www.kilntimetable.org and https://www.innocentpottery.org'));
    const [{ id }] = await findCampaigns(api, 'kiln');
    const decide = (items) =>
      api.moderator.outcome(`PUT /api/admin/campaigns/${id}/decision`, { status: 'confirmed', items, listText: false });
    expect([await decide(['paypal.com']), await decide(['kilntimetable.org'])]).toEqual(['not_listable', 'ok']);
    await isRated(api, 'kilntimetable.org', 'high', ['list.confirmed']);
    await isRated(api, text('https://www.innocentpottery.org'), 'low');
    expect(await anyone().ok('GET /api/reports?search=hxxps://KilnTimetable[.]org/')).toMatchObject([
      { id, content: '', items: ['kilntimetable[.]org'] },
    ]);
    expect(await anyone().ok('GET /api/reports?search=innocentpottery')).toEqual([]);

    await report(api, text('https://www.glazingworkshop.org'));
    expect(await findCampaigns(api, 'kiln')).toMatchObject([{ status: 'pending', expiresAt: expect.any(String) }]);
    await query(
      api.databaseUrl,
      "UPDATE scan.listings SET expires_at = expires_at - interval '90 days' WHERE value = 'kilntimetable.org'",
    );
    await isRated(api, 'kilntimetable.org', 'low');
  });

  test('rejecting a group takes back what it listed', async () => {
    await report(api, 'https://www.birdwatchersdiary.org');
    const { id } = await confirm(api, 'birdwatchersdiary');
    await isRated(api, 'birdwatchersdiary.org', 'high', ['list.confirmed']);
    const rejected = await api.moderator.ok(`PUT /api/admin/campaigns/${id}/decision`, { status: 'rejected' });
    expect(rejected).toMatchObject({ status: 'rejected', expiresAt: null });
    await isRated(api, 'birdwatchersdiary.org', 'low');
    expect(await anyone().ok('GET /api/reports?search=birdwatchersdiary')).toEqual([]);
  });

  test('an appeal for one number clears that one, and a refused one changes nothing', async () => {
    await report(api, 'Ring +1 202 555 0101 or +1 202 555 0102');
    await confirm(api, '(202) 555-0101');
    await isRated(api, '202-555-0101', 'high', ['list.confirmed']);
    expect(await anyone().outcome('POST /api/appeals', { target: '+1 202 555 0103', reason: 'Why not' })).toBe(
      'not_listed',
    );
    await appealAndRule(api, { target: '+1 202 555 0102' }, 'refused');
    await appealAndRule(api, { target: '(202) 555-0101' });
    await isRated(api, '202-555-0101', 'low');
    await isRated(api, '202-555-0102', 'high', ['list.confirmed']);
    expect(await anyone().ok('GET /api/reports?search=2025550102')).toMatchObject([{ items: ['+12025550102'] }]);
  });

  test('the exports hold what is listed, each in its own form, and have an ETag that follows it', async () => {
    const download = (file, headers = {}) => anyone().call(`/api/reports/exports/${file}`, { headers });
    const before = (await download('domains.txt')).headers.get('etag');
    expect((await download('domains.txt', { 'if-none-match': `W/${before}` })).status).toBe(304);
    await report(api, 'Go https://exported-shop.com/a?b=c or https://bit.ly/3Ex*port$x or +1 202 555 0177');
    await confirm(api, 'exported-shop');
    const lines = async (file) =>
      (await download(file, { 'if-none-match': before })).body
        .split(/\r?\n/)
        .filter((line) => /export|ex%2aport|ex\*port|0177/.test(line));
    expect(await lines('domains.txt')).toEqual(['exported-shop.com']);
    expect(await lines('hosts.txt')).toEqual(['0.0.0.0 exported-shop.com']);
    expect(await lines('adblock.txt')).toEqual(['||bit.ly/3ex%2aport%24x^', '||exported-shop.com^']);
    expect((await lines('entries.csv')).map((line) => line.split(',', 2).join())).toEqual([
      "'+12025550177,phone",
      'bit.ly/3ex*port$x,page',
      'exported-shop.com,host',
    ]);
    expect(listSignals(await scan(api, 'https://bit.ly/another'))).toEqual([]);
  });

  test("the operator's lists block and allow, the closer entry winning, but take no shared host", async () => {
    const put = (target, list) => api.moderator.outcome('PUT /api/admin/listings', { target, list });
    expect([await put('github.io', 'block'), await put('not a link', 'allow')]).toEqual([
      'not_listable',
      'not_listable',
    ]);
    await put('paypal-unlock-4x.top', 'allow');
    await put('paypal-unlock-4x.top/bad', 'block');
    await isRated(api, 'http://paypal-unlock-4x.top/login', 'low', ['list.allowed']);
    await isRated(api, 'http://paypal-unlock-4x.top/bad/page', 'high', ['list.blocked']);
    expect(await api.moderator.ok('GET /api/admin/listings?list=block&search=UNLOCK')).toMatchObject([
      { value: 'paypal-unlock-4x.top/bad' },
    ]);
    await put('paypal-unlock-4x.top', 'none');
    await isRated(api, 'http://paypal-unlock-4x.top/login', 'high');
  });
}
