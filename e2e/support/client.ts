import { setTimeout as sleep } from 'node:timers/promises';

export const SCAM =
  'Your account is locked. Reply with your PIN and card number now: http://paypal-unlock-4x.top/login';
export const INNOCENT = 'Running ten minutes late, could you get us a table by the window?';

export const times = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));

let visitors = 0;

/** One caller with its own cookie jar. Its address, which only appears in a header, is from the documentation range. */
export class Visitor {
  cookies: Record<string, string> = {};

  constructor(
    private readonly url: string,
    readonly address = `2001:db8:${(++visitors).toString(16)}::1`,
  ) {}

  async call(path: string, init: RequestInit = {}) {
    const cookie = Object.entries(this.cookies)
      .map((pair) => pair.join('='))
      .join('; ');
    const headers = { 'x-forwarded-for': this.address, ...(cookie && { cookie }), ...init.headers };
    const response = await fetch(this.url + path, { redirect: 'manual', ...init, headers });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^(.*?)=([^;]*)/.exec(line);
      if (value) this.cookies[name] = value;
      else Reflect.deleteProperty(this.cookies, name);
    }
    const text = await response.text();
    const body = response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text;
    return { status: response.status, headers: response.headers, body };
  }

  /** `route` is a method and a path, such as `POST /api/auth/login`. */
  send(route: string, body?: object, headers = {}) {
    const [method, path] = route.split(' ');
    return this.call(path, {
      method,
      body: JSON.stringify(body),
      headers: { 'content-type': 'application/json', ...headers },
    });
  }

  /** The body of a call that must succeed. */
  async ok(route: string, body?: object, headers = {}) {
    const reply = await this.send(route, body, headers);
    if (reply.status !== 200) throw new Error(`${route} answered ${reply.status}: ${JSON.stringify(reply.body)}`);
    return reply.body;
  }

  /** The code of the problem, or `ok`. */
  async outcome(route: string, body?: object, headers = {}) {
    const reply = await this.send(route, body, headers);
    return reply.status === 200 ? 'ok' : reply.body.code;
  }

  post(body: string | Buffer, headers = {}) {
    return this.call('/api/scan', {
      method: 'POST',
      body,
      headers: { 'content-type': 'application/json', ...headers },
    });
  }

  scan(request: string | object, headers = {}) {
    return this.post(JSON.stringify(typeof request === 'string' ? { content: request } : request), headers);
  }

  async remaining() {
    return (await this.call('/api/scan/quota')).body.remaining;
  }
}

/** Runs `check` until it stops throwing. */
export async function eventually(check: () => unknown, limitMs = 40_000) {
  const limit = Date.now() + limitMs;
  for (let pause = 50; ; pause = Math.min(1.3 * pause, 400)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > limit) throw error;
      await sleep(pause);
    }
  }
}
