import RequestQueue from 'kafkajs/src/network/requestQueue/index.js';
import './client.ts';

test('an idle connection arms no timer, and a throttled one still sends', async () => {
  const queue = new RequestQueue({ requestTimeout: 1000, logger: { debug: () => undefined } });
  queue.checkPendingRequests();
  expect(queue.throttleCheckTimeoutId).toBeNull();

  queue.maybeThrottle(20);
  await new Promise((sendRequest) => queue.push({ entry: { correlationId: 1 }, expectResponse: true, sendRequest }));
  expect([queue.inflight.size, queue.throttleCheckTimeoutId]).toEqual([1, null]);
});
