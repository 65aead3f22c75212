import type { Problem } from '@scamsieve/contracts/problems';
import { Fault } from '../messages.ts';
import type { TextId } from '../texts.ts';

const PATIENCE_MS = 20_000;

const FAULTS: Partial<Record<Problem['code'], TextId>> = {
  wrong_code: 'wrongCode',
  limit_reached: 'overLimit',
  plan_required: 'noPlan',
  device_unknown: 'removed',
  too_many_attempts: 'tooMany',
  rate_limited: 'tooMany',
  invalid_request: 'failed',
};

interface Call {
  body?: object;
  token?: string;
  patienceMs?: number;
}

/** The only place from which the extension reaches the network. `route` is a method and a path. */
export async function call<Answer>(
  server: string,
  route: string,
  { body, token, patienceMs = PATIENCE_MS }: Call = {},
): Promise<Answer> {
  const [method, path = ''] = route.split(' ');
  // The browser ends a background that has not called it for 30 seconds, even in the middle of a long download.
  await chrome.runtime.getPlatformInfo();
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(server + path, {
      method,
      body: body && JSON.stringify(body),
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      // The reader's session on the site is none of the extension's business.
      credentials: 'omit',
      redirect: 'error',
      signal: AbortSignal.timeout(patienceMs),
    });
    answer = await response.json();
  } catch {
    throw new Fault('unreachable');
  }
  if (response.ok) return answer as Answer;
  const code = (answer as Partial<Problem> | null)?.code;
  throw new Fault((code && FAULTS[code]) ?? 'unreachable');
}
