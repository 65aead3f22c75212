import type { Backends } from '@scamsieve/platform/backends';

/** The rest is kept free for notices. */
const ALERTS_SHARE = 0.8;

type Limiter = ReturnType<Backends['createLimiter']>;

async function takeTurn(limiter: Limiter): Promise<void> {
  for (;;) {
    const { consumedPoints, msBeforeNext } = await limiter.penalty('smtp');
    if (consumedPoints <= limiter.points) return;
    await new Promise((resolve) => setTimeout(resolve, Math.max(msBeforeNext, 10)));
  }
}

/** Keeps all workers together under the mail server's rate. */
export class Pace {
  private readonly all: Limiter;
  private readonly alerts: Limiter;

  constructor(backends: Pick<Backends, 'createLimiter'>, perSecond: number) {
    this.all = backends.createLimiter({ name: 'mails', requests: perSecond, seconds: 1 });
    this.alerts = backends.createLimiter({
      name: 'alerts',
      requests: Math.floor(perSecond * ALERTS_SHARE),
      seconds: 1,
    });
  }

  async wait(isAlert: boolean): Promise<void> {
    if (isAlert) await takeTurn(this.alerts);
    await takeTurn(this.all);
  }
}
