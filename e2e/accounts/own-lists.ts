import { eventually, Visitor } from '../support/client.ts';
import { newAdmin, register, trialMember } from '../support/members.ts';
import { query } from '../support/postgres.ts';

const PLAIN = 'https://www.garden-club.example/news';
const ODD = 'http://paypal.com.staff-login.top/verify';

export function ownLists(api) {
  const put = (member, target, list, more = {}) => member.ok('PUT /api/own-lists', { target, list, ...more });

  async function verdictOn(member, content) {
    const { riskLevel, signals } = (await member.scan(content)).body;
    return [riskLevel, ...signals.map(({ id }) => id).filter((id) => id.startsWith('list.'))];
  }

  test("a block list raises its owner's verdicts, says so, and touches nobody else's", async () => {
    const member = await trialMember(api);
    await put(member, 'HTTPS://Garden-Club.example/', 'block');
    expect(await put(member, '020 7946 0123', 'block', { country: 'GB' })).toMatchObject({ value: '+442079460123' });
    await eventually(async () => {
      for (const content of [PLAIN, `The minutes are at ${PLAIN}`, '+44 20 7946 0123']) {
        expect(await verdictOn(member, content)).toEqual(['high', 'list.own_block']);
      }
    });
    const { id, redFlags } = await eventually(async () => {
      const { body } = await member.scan(PLAIN);
      expect(body.riskLevel).toBe('high');
      return body;
    });
    expect(redFlags[0]).toBe('You have put garden-club[.]example on your own block list.');
    expect(await member.outcome('POST /api/shares', { scanId: id })).toBe('not_shareable');
    expect((await verdictOn(new Visitor(api.url), PLAIN)).slice(1)).toEqual([]);

    await member.ok('DELETE /api/own-lists', { value: 'garden-club.example' });
    expect((await verdictOn(member, PLAIN)).slice(1)).toEqual([]);
    expect(await member.outcome('PUT /api/own-lists', { target: 'co.uk', list: 'allow' })).toBe('not_listable');
  });

  test('an allow list clears a link, but not what a message asks, nor what the operator has blocked', async () => {
    const member = await trialMember(api);
    const notice = `The rota for next week is at ${ODD}`;
    expect(await verdictOn(member, notice)).toEqual(['high']);
    await put(member, 'staff-login.top', 'allow');
    await put(member, 'paypal.com.staff-login.top/old', 'block');
    await eventually(async () => {
      for (const content of [ODD, notice]) expect(await verdictOn(member, content)).toEqual(['low', 'list.own_allow']);
      const theft = `Your account is locked. Reply with your PIN and card number now: ${ODD}`;
      expect(await verdictOn(member, theft)).toEqual(['high', 'list.own_allow']);
      expect(await verdictOn(member, `${ODD} or http://paypal-unlock-4x.top/login`)).toEqual([
        'high',
        'list.own_allow',
      ]);
      expect(await verdictOn(member, 'paypal.com.staff-login.top/old/1')).toEqual(['high', 'list.own_block']);
    });

    const admin = await newAdmin(api);
    await admin.ok('PUT /api/admin/listings', { target: 'staff-login.top', list: 'block' });
    await eventually(async () => expect(await verdictOn(member, ODD)).toEqual(['high', 'list.blocked']));
  });

  test('the lists have a limit, and count only while their owner has Pro', async () => {
    const [pro, free] = [await trialMember(api), await register(api)];
    const fill = `INSERT INTO scan.own_entries SELECT $1, 'site' || n || '.example', 'block' FROM generate_series(1, 500) AS n`;
    for (const { id } of [pro, free]) await query(api.databaseUrl, fill, [id]);
    expect(await pro.outcome('PUT /api/own-lists', { target: 'one-more.example', list: 'block' })).toBe(
      'limit_reached',
    );
    expect(await put(pro, 'site1.example', 'allow')).toMatchObject({ list: 'allow' });

    // Written past this process, as another replica would.
    await eventually(async () => expect(await verdictOn(pro, 'site2.example')).toEqual(['high', 'list.own_block']));
    expect((await verdictOn(free, 'site2.example')).slice(1)).toEqual([]);
    await free.ok('DELETE /api/own-lists', { value: 'site2.example' });
    expect((await free.ok('GET /api/own-lists')).items).toHaveLength(499);
  });
}
