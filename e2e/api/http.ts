import { INNOCENT, Visitor } from '../support/client.ts';

export function http(api) {
  const get = (path) => new Visitor(api.url).call(path);

  test.each(['/healthz', '/readyz'])('%s answers 200', async (path) => {
    expect(await get(path)).toMatchObject({ status: 200, body: { status: 'ok' } });
  });

  test.each(['/', '/no/such/page', '/api/scan/quota', '/api/nothing'])('%s has the security headers', async (path) => {
    const { headers } = await get(path);
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(headers.get('content-security-policy')).not.toContain('unsafe');
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(headers.get('strict-transport-security')).toMatch(/^max-age=/);
  });

  test('pages get the app, whose files are cached for good', async () => {
    const page = await get('/pricing');
    expect(page.headers.get('cache-control')).toBe('no-cache');
    const script = await get(/src="(\/assets\/[^"]+\.js)"/.exec(page.body)[1]);
    expect(script.status).toBe(200);
    expect(script.headers.get('cache-control')).toContain('immutable');
  });

  test.each(['/api/nothing', '/api/scan', '/assets/gone.js', '/assets/..%2fpackage.json'])(
    '%s is not found',
    async (path) => {
      const { status, body, headers } = await get(path);
      expect([status, body.code, headers.get('cache-control')]).toEqual([404, 'not_found', 'no-store']);
    },
  );

  test('a page on another site cannot scan', async () => {
    const statusFrom = async (origin) => (await new Visitor(api.url).scan(INNOCENT, { origin })).status;
    expect(await statusFrom('https://elsewhere.example')).toBe(403);
    expect(await statusFrom('null')).toBe(403);
    expect(await statusFrom('https://checker.example')).toBe(200);
    expect(await statusFrom(api.url)).toBe(200);
  });

  test('a request id that is not a plain token is replaced', async () => {
    const { headers } = await new Visitor(api.url).call('/healthz', {
      headers: { 'x-request-id': '"},{"level":"error' },
    });
    expect(headers.get('x-request-id')).toMatch(/^[\da-f-]{36}$/);
  });

  test('the OpenAPI document describes a scan, from the contracts', async () => {
    const { paths, components } = (await get('/api/openapi.json')).body;
    const { requestBody, responses } = paths['/api/scan'].post;
    expect(requestBody.content['application/json'].schema).toMatchObject({
      required: ['content'],
      properties: {
        content: { type: 'string', maxLength: 50_000 },
        contentType: { enum: ['message', 'link', 'phone'] },
      },
    });
    const { body } = await new Visitor(api.url).scan(INNOCENT);
    expect(responses[200].content['application/json'].schema.required.sort()).toEqual(Object.keys(body).sort());
    expect(responses[429].description).toContain('guest_quota_exceeded');
    expect(components.schemas.Problem.properties.code.enum).toContain('service_unavailable');
  });
}
