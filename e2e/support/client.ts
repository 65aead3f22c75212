import { setTimeout as sleep } from 'node:timers/promises';

export const SCAM =
  'Your account is locked. Reply with your PIN and card number now: http://paypal-unlock-4x.top/login';
export const INNOCENT = 'Running ten minutes late, could you get us a table by the window?';

let visitors = 0;

/** One caller with its own cookie jar. Its address, which only appears in a header, is from the documentation range. */
export class Visitor {
  cookie = '';

  constructor(
    private readonly url: string,
    readonly address = `2001:db8:${(++visitors).toString(16)}::1`,
  ) {}

  async call(path: string, init: RequestInit = {}) {
    const headers = { 'x-forwarded-for': this.address, ...(this.cookie && { cookie: this.cookie }), ...init.headers };
    const response = await fetch(this.url + path, { ...init, headers });
    this.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? this.cookie;
    const text = await response.text();
    const body = response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text;
    return { status: response.status, headers: response.headers, body };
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
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > limit) throw error;
      await sleep(100);
    }
  }
}
