import { Controller, Module } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { ProblemError } from '@scamsieve/contracts/problems';
import { TOPICS } from '@scamsieve/contracts/topics';
import { unavailable } from '@scamsieve/platform/requests/envelope';
import { Replies } from '@scamsieve/platform/requests/replies';
import { RequestClient } from '@scamsieve/platform/requests/request-client';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { serveRequests } from '@scamsieve/platform/requests/serve-requests';
import { Sealer } from '@scamsieve/platform/secrets/sealer';
import { setTimeout as sleep } from 'node:timers/promises';
import { object, string } from 'yup';
import { eventually } from '../support/client.ts';
import { silentLog } from '../support/stores.ts';

const ECHO = {
  name: 'echo',
  topic: TOPICS.scanRequests,
  request: object({ word: string().required() }),
  reply: object(),
};

let behave;

@Controller()
class EchoController {
  @Handles(ECHO)
  echo(@Payload() payload, @Ctx() context) {
    return behave(payload, context);
  }
}

@Module({ controllers: [EchoController] })
class EchoModule {}

export function requests(stores) {
  const sealer = new Sealer(['shared secret']);
  let server, replies, client;
  const send = (payload, waitMs = 20_000, by = client) =>
    by.send(ECHO, payload, { requestId: 'request-1', deadline: Date.now() + waitMs });

  beforeAll(async () => {
    server = await serveRequests({ module: EchoModule }, stores.broker, sealer, silentLog);
    replies = new Replies(stores.broker);
    client = new RequestClient(stores.broker, replies, sealer, silentLog);
    await eventually(() => expect(replies.isReady()).toBe(true));
    await eventually(() => expect(server.isReady()).toBe(true));
  });
  afterAll(() => Promise.all([server.stop(), replies.stop()]));

  test('the handler gets the validated payload and the request id', async () => {
    behave = (payload, { requestId }) => ({ payload, requestId, flag: false });
    expect(await send({ word: 'hi', extra: 1 })).toEqual({
      payload: { word: 'hi' },
      requestId: 'request-1',
      flag: false,
    });
    await expect(send({})).rejects.toMatchObject({ code: 'invalid_request' });
  });

  test('a request and a reply may have megabytes', async () => {
    behave = (payload) => payload;
    expect((await send({ word: 'क'.repeat(800_000) })).word).toHaveLength(800_000);
  });

  test('requests are handled concurrently', async () => {
    const waiting = new Map();
    behave = ({ word }) =>
      new Promise((resolve) => {
        waiting.set(word, () => resolve({ word }));
        if (waiting.size === 30) for (const release of waiting.values()) release();
      });
    const words = Array.from({ length: 30 }, (_, index) => ({ word: `word ${index}` }));
    expect(await Promise.all(words.map((word) => send(word)))).toEqual(words);
  });

  test('a problem keeps its code, and any other error reveals nothing', async () => {
    behave = () => Promise.reject(new ProblemError('rate_limited', 'Slow down.', { retryAfter: 3 }));
    await expect(send({ word: 'a' })).rejects.toMatchObject({ code: 'rate_limited', extras: { retryAfter: 3 } });
    behave = () => Promise.reject(new Error('password=hunter2'));
    await expect(send({ word: 'a' })).rejects.toMatchObject({
      code: 'internal_error',
      message: expect.not.stringContaining('hunter2'),
    });
  });

  test('an unavailable service is asked again', async () => {
    let calls = 0;
    behave = () => (++calls === 1 ? Promise.reject(unavailable()) : { done: true });
    expect(await send({ word: 'a' })).toEqual({ done: true });
  });

  test('a retry that finds its original still in hand adds no work', async () => {
    let calls = 0;
    behave = () => sleep(1600, { calls: ++calls });
    await send({ word: 'a' });
    expect(calls).toBe(1);
  });

  test('a request past its deadline, sealed with another key, or damaged is never handled', async () => {
    const seen = new Set();
    behave = ({ word }) => seen.add(word) && {};
    const foreign = new RequestClient(stores.broker, replies, new Sealer(['another']), silentLog);
    await stores.broker.publish({ topic: ECHO.topic.name, value: Buffer.from('rubbish') });
    await expect(send({ word: 'late' }, 0)).rejects.toMatchObject({ code: 'service_unavailable' });
    await expect(send({ word: 'foreign' }, 800, foreign)).rejects.toMatchObject({
      code: 'service_unavailable',
    });
    await send({ word: 'fine' });
    expect([...seen]).toEqual(['fine']);
  });
}
