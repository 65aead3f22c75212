import { problemSchema } from '@scamsieve/contracts/problem-schema';
import { INNOCENT, SCAM, Visitor } from '../support/client.ts';

const json = JSON.stringify;

export function badInput(api) {
  test.each([
    ['no content', '{}', 400, 'content_required'],
    ['blank content', json({ content: ' \r\n' }), 400, 'content_required'],
    ['only NUL', json({ content: '\0\0\0\0\0\0' }), 400, 'content_required'],
    ['too short', json({ content: 'hi' }), 400, 'content_too_short'],
    ['too long', json({ content: 'a'.repeat(50_001) }), 400, 'content_too_long'],
    ['far too long', json({ content: 'a'.repeat(700_000) }), 413, 'body_too_large'],
    ['a number', json({ content: 1234567 }), 400, 'invalid_request'],
    ['an object', json({ content: { toString: 1 } }), 400, 'invalid_request'],
    ['an unknown type', json({ content: INNOCENT, contentType: 'fax' }), 400, 'invalid_content_type'],
    ['words as a link', json({ content: INNOCENT, contentType: 'link' }), 400, 'invalid_link'],
    ['words as a phone', json({ content: INNOCENT, contentType: 'phone' }), 400, 'invalid_phone'],
    ['null', 'null', 400, 'invalid_request'],
    [
      'deep nesting',
      `{"content":"hello","answers":${'['.repeat(99_999)}${']'.repeat(99_999)}}`,
      400,
      'invalid_request',
    ],
    ['an empty body', '', 400, 'content_required'],
    ['broken JSON', '{"content": "my secret', 400, 'malformed_json'],
    ['Latin-1', Buffer.from(json({ content: 'déjà vu' }), 'latin1'), 400, 'malformed_json'],
  ])('%s is refused, and costs nothing', async (_name, sent, status, code) => {
    const visitor = new Visitor(api.url);
    const reply = await visitor.post(sent);
    expect(reply).toMatchObject({ status, body: { status, code, requestId: reply.headers.get('x-request-id') } });
    expect(reply.headers.get('content-type')).toMatch(/^application\/problem\+json/);
    expect(problemSchema.isValidSync(reply.body, { strict: true })).toBe(true);
    expect(json(reply.body)).not.toContain('secret');
    expect((await visitor.scan(INNOCENT)).status).toBe(200);
  });

  test('a form post is told to send JSON', async () => {
    const { body } = await new Visitor(api.url).post('content=hello', {
      'content-type': 'application/x-www-form-urlencoded',
    });
    expect(body).toMatchObject({ status: 415, detail: expect.stringContaining('application/json') });
  });

  test('every faulty field is named', async () => {
    const { body } = await new Visitor(api.url).scan({ content: 'hi', country: 'Narnia' });
    expect(body.errors.map(({ field }) => field).sort()).toEqual(['content', 'country']);
  });

  test.each([
    ['NUL', json({ content: `\0${SCAM.replace('Reply', '\0Reply')}\0` })],
    ['lone surrogates', json({ content: `\ud800 ${SCAM} \udfff` })],
    ['a byte order mark', `\ufeff${json({ content: SCAM })}`],
    ['SQL', json({ content: `'); DROP TABLE scan.scans; -- ${SCAM}` })],
    ['fields of its own', `{"content":${json(SCAM)},"__proto__":{"a":1},"constructor":1,"guestId":7}`],
    ['the longest text, all escaped', json({ content: `${SCAM} `.padEnd(50_000, '\u0001') })],
  ])('a scam with %s is still caught', async (_name, sent) => {
    expect(await new Visitor(api.url).post(sent)).toMatchObject({ status: 200, body: { riskLevel: 'high' } });
  });

  test.each([
    ['link', 'http://\ud800\0.example/\0'],
    ['link', 'javascript:alert(1)'],
    ['phone', '\0+1 202\ud800 555 0143'],
    ['message', `${'a'.repeat(99)}😀 and more`],
  ])('an odd %s gets a verdict (%#)', async (contentType, content) => {
    expect((await new Visitor(api.url).scan({ content, contentType })).status).toBe(200);
  });
}
