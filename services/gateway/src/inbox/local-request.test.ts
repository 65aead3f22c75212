import fc from 'fast-check';
import { isLocalRequest } from './local-request.ts';

test.each([
  ['127.0.0.1', 'localhost:3000', true],
  ['::1', '[::1]:3000', true],
  ['::ffff:127.0.0.1', '127.0.0.1', true],
  ['192.0.2.7', 'localhost:3000', false],
  ['::ffff:192.0.2.7', 'localhost:3000', false],
  [undefined, 'localhost:3000', false],
  ['127.0.0.1', 'checker.example', false],
  ['127.0.0.1', undefined, false],
])('from %s with Host %s, being local is %s', (peer, host, expected) => {
  expect(isLocalRequest(peer, { host })).toBe(expected);
});

test('no Host that names another machine passes, however it is dressed', () => {
  const dressing = fc.string({
    unit: fc.constantFrom('localhost', '127.0.0.1', '[::1]', '.', '@', ':', '80', '/', '#'),
  });
  fc.assert(
    fc.property(dressing, dressing, (a, b) => !isLocalRequest('127.0.0.1', { host: `${a}other.example${b}` })),
    { seed: 1 },
  );
});
