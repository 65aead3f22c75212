import { scanResultSchema } from '@scamsieve/contracts/scan/result';
import { eventually, INNOCENT, SCAM, Visitor } from '../support/client.ts';

export function scanning(api) {
  const scan = (request, headers?) => new Visitor(api.url).scan(request, headers);

  test.each([
    [SCAM, 'message', 'high'],
    [INNOCENT, 'message', 'low'],
    ['https://www.paypal.com.account-check-4x.com/login', 'link', 'high'],
    ['www.wikipedia.org/wiki/Fraud', 'link', 'low'],
    ['+44 909 879 0456', 'phone', 'medium'],
    ['+44 20 7946 0456', 'phone', 'low'],
  ])('%s is a %s of %s risk', async (content, contentType, riskLevel) => {
    const { status, body } = await scan(content);
    expect(status).toBe(200);
    expect(body).toMatchObject({ contentType, riskLevel });
    expect(scanResultSchema.noUnknown().validateSync(body, { strict: true })).toBe(body);
  });

  test('evidence is given as UTF-16 offsets into what was sent', async () => {
    const content = `  😀😀\r\n${SCAM}`;
    const { body } = await scan(content);
    const evidence = body.signals
      .filter((signal) => 'start' in signal)
      .map(({ start, end }) => content.slice(start, end));
    expect(evidence).toEqual(
      expect.arrayContaining([expect.stringContaining('PIN'), expect.stringMatching(/^paypal/)]),
    );
    expect(body.redFlags.length).toBeGreaterThan(1);
    expect(body.notChecked.length).toBeGreaterThan(0);
  });

  test('a repeated text gets the same verdict with a new id, and another language its own texts', async () => {
    const [first, second, spanish] = [
      await scan(SCAM),
      await scan(SCAM),
      await scan({ content: SCAM, language: 'es-MX' }),
    ];
    expect(second.body).toEqual({ ...first.body, id: expect.not.stringMatching(first.body.id) });
    expect(spanish.body).toMatchObject({ language: 'es', score: first.body.score });
    expect(spanish.body.recommendation).not.toBe(first.body.recommendation);
  });

  test('simultaneous callers each get their own result, large ones included', async () => {
    const paddings = Array.from({ length: 24 }, (_, index) => '語'.repeat(index * 2000));
    const replies = await Promise.all(paddings.map((padding) => scan(`${padding} ${SCAM}`)));
    replies.forEach(({ status, body }, index) => {
      expect(status).toBe(200);
      expect(body.signals.map(({ start }) => start)).toContain(paddings[index].length + 1 + SCAM.indexOf('paypal'));
    });
  });

  test('one request id runs through the logs of both services, and the text and address through neither', async () => {
    const visitor = new Visitor(api.url);
    const { headers } = await visitor.scan(`${SCAM} marmalade`, { 'x-request-id': 'trace-me-12345' });
    expect(headers.get('x-request-id')).toBe('trace-me-12345');
    await eventually(() => {
      const lines = api
        .logs()
        .split('\n')
        .filter((line) => line.includes('trace-me-12345'));
      expect(new Set(lines.map((line) => JSON.parse(line).service))).toEqual(new Set(['gateway', 'scan']));
    });
    for (const secret of ['marmalade', 'paypal-unlock', visitor.address]) expect(api.logs()).not.toContain(secret);
  });
}
