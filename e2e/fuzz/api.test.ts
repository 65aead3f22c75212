import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { RAISED_LIMITS } from '../../infra/local/temporary-cluster.ts';
import { SCAM, Visitor } from '../support/client.ts';
import { START_TIMEOUT_MS, startDeployment } from '../support/deployment.ts';
import { hasRole, newAdmin } from '../support/members.ts';
import { valuesFor } from './values.ts';

const RUNS = 12;
const PATIENCE_MS = 30_000;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
/** These would end the caller's own session or rights, or never end. */
const LEFT_OUT = /POST .*logout|DELETE .*(?:sessions|account$)|PUT .*quotas|stream$/;

let api, admin;
beforeAll(async () => {
  api = await startDeployment({ ...RAISED_LIMITS, ACCESS_TOKEN_SECONDS: '1800' });
  admin = await newAdmin(api);
  await admin.ok('POST /api/admin/grants', { email: admin.email, plan: 'family' });
  await hasRole(api, admin, 'premium');
}, START_TIMEOUT_MS);
afterAll(() => api.stop());

const encode = (value) =>
  encodeURIComponent((typeof value === 'string' ? value : JSON.stringify(value)).toWellFormed());

test('no request made from the OpenAPI document gets a 500, or hangs', async () => {
  const { paths } = await admin.ok('GET /api/openapi.json');
  const routes = Object.entries(paths)
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
    )
    .filter(({ method, path }) => !LEFT_OUT.test(`${method} ${path}`));
  // Ids from earlier answers lead to rows that exist.
  const known = [(await admin.scan(SCAM)).body.id, randomUUID()];
  const ids = fc.oneof(
    fc.nat().map((index) => known[index % 2 ? 0 : known.length - 1 - (index % Math.min(known.length, 8))]),
    valuesFor({ type: 'string' }),
  );
  const faults = new Map();
  let accepted = 0;

  for (const [index, { method, path, parameters = [], requestBody }] of routes.entries()) {
    const inQuery = parameters
      .filter((each) => each.in === 'query')
      .map(({ name, schema = {} }) => [name, valuesFor(schema, ids)]);
    const schema = requestBody?.content['application/json']?.schema;
    const requests = fc.record({
      id: ids,
      query: fc.record(Object.fromEntries(inQuery), { requiredKeys: [] }),
      body: schema ? valuesFor(schema, ids) : fc.constant(undefined),
    });
    for (const { id, query, body } of fc.sample(requests, {
      seed: index,
      numRuns: schema || parameters.length > 0 ? RUNS : 1,
    })) {
      const search = Object.entries(query).map(([name, value]) => `${name}=${encode(value)}`);
      const address = `${path.replace(/\{\w+\}/g, () => encode(id))}?${search.join('&')}`;
      const caller = Object.assign(new Visitor(api.url), { cookies: { ...admin.cookies } });
      const init = { method, body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
      const reply = await caller.call(address, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
      if (reply.status >= 500 && reply.body.code !== 'not_configured')
        faults.set(`${method} ${path}`, `${address} ${init.body}`.slice(0, 400));
      if (reply.status !== 200) continue;
      accepted++;
      known.push(...(JSON.stringify(reply.body).match(UUID) ?? []).filter((each) => each !== admin.id).slice(0, 2));
    }
  }
  const causes = new Set(api.logs().match(/(?<="level":"error".*"message":")[^"]*/g));
  expect([Object.fromEntries(faults), causes]).toEqual([{}, new Set()]);
  expect(accepted).toBeGreaterThan(routes.length);
  expect(await admin.outcome('GET /api/admin/stats')).toBe('ok');
}, 1_500_000);
