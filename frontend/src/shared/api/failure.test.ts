import { ProblemError } from '@scamsieve/contracts/problems';
import { asFailure, toFailure } from './failure.ts';

test('a problem document gives its code and wait', () => {
  const data = new ProblemError('service_unavailable', 'Down.', { retryAfter: 3 }).toProblem();
  expect(toFailure({ status: 503, data })).toEqual({ code: 'service_unavailable', retryAfter: 3 });
});

test.each([
  ['no connection', { status: 'FETCH_ERROR' }, 'unreachable'],
  ['no answer in time', { status: 'TIMEOUT_ERROR' }, 'unreachable'],
  ["a proxy's error page", { status: 'PARSING_ERROR', originalStatus: 502, data: '<html>' }, 'service_unavailable'],
  ['an empty 504', { status: 504, data: null }, 'service_unavailable'],
  ["a hotel's sign-in page", { status: 'PARSING_ERROR', originalStatus: 200, data: '<html>' }, 'internal_error'],
  ['a code from a later release', { status: 400, data: { code: 'new_code' } }, 'internal_error'],
])('%s', (_, error, code) => {
  expect(toFailure(error)).toEqual({ code });
});

test.each([undefined, new TypeError('x'), { code: 20 }])('%p is an internal error', (thrown) => {
  expect(asFailure(thrown)).toEqual({ code: 'internal_error' });
});
