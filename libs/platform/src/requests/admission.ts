/** The most requests that wait for one service, whatever the reason. */
const MAX_WAITING = 5000;
/** Enough to keep a service busy, with full batches. */
const MAX_WAITING_IN_OVERLOAD = 384;
const SLOW_MS = 500;
const CALM_MS = 1000;

/**
 * Decides whether one more request may wait for a service. A service that pauses, as in a rebalance, is waited for.
 * One whose every answer is slow has a standing queue, which only refusing can shorten.
 */
export class Admission {
  private slowSince: number | undefined;
  private sheddingUntil = 0;

  noteAnswer(tookMs: number, now: number): void {
    if (tookMs < SLOW_MS) this.slowSince = undefined;
    else if (now - (this.slowSince ??= now) >= SLOW_MS) this.sheddingUntil = now + CALM_MS;
  }

  admits(waiting: number, now: number): boolean {
    if (waiting < MAX_WAITING_IN_OVERLOAD) return true;
    if (now >= this.sheddingUntil) return waiting < MAX_WAITING;
    // Answers are quick again only because the queue is short, so shedding lasts until the excess stops.
    this.sheddingUntil = now + CALM_MS;
    return false;
  }
}
