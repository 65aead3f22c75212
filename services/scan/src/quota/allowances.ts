import type { QuotaLimits } from '@scamsieve/contracts/admin/quotas';
import { isPro } from '@scamsieve/contracts/billing/plans';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { Account, Guest } from '@scamsieve/contracts/scan/operations';
import { GUEST_LIFETIME_DAYS } from '@scamsieve/contracts/scan/quota';
import { localDay, secondsLeftToday } from './local-day.ts';

const DAY_MS = 86_400_000;

/** A counter that a scan is charged to. */
export interface Allowance {
  key: string;
  limit: number;
  /** When the counter can be forgotten, in milliseconds since the epoch. */
  expiresAt: number;
  refuse(): ProblemError;
}

export type GuestLimits = Pick<QuotaLimits, 'guestScans' | 'guestAddressDaily'>;

/** A guest's own total, and a looser daily cap on their address, because a cookie is easily thrown away. */
export function guestAllowances({ guestId, network }: Guest, limits: GuestLimits, now: number): Allowance[] {
  const day = Math.floor(now / DAY_MS);
  const midnight = (day + 1) * DAY_MS;
  return [
    {
      key: `guest:${guestId}`,
      limit: limits.guestScans,
      expiresAt: now + GUEST_LIFETIME_DAYS * DAY_MS,
      refuse: () =>
        new ProblemError('guest_quota_exceeded', "You've used your free scan. Please log in to continue scanning."),
    },
    {
      key: `network:${network}:${day}`,
      limit: limits.guestAddressDaily,
      expiresAt: midnight,
      refuse: () =>
        new ProblemError('address_quota_exceeded', "Guests on your network have used today's free scans.", {
          retryAfter: Math.ceil((midnight - now) / 1000),
        }),
    },
  ];
}

export const counterPrefixOf = (userId: string): string => `user:${userId}:`;

/** Each date has one counter wherever the user is, so a change of time zone brings no day a second time. */
export function accountAllowances({ userId, role, timeZone }: Account, dailyLimit: number, now: number): Allowance[] {
  if (isPro(role)) return [];
  const refuse = (): ProblemError =>
    new ProblemError('daily_quota_exceeded', 'Daily scan limit reached. Upgrade to Pro for unlimited scans.', {
      retryAfter: secondsLeftToday(timeZone, now),
    });
  return [
    { key: counterPrefixOf(userId) + localDay(timeZone, now), limit: dailyLimit, expiresAt: now + 3 * DAY_MS, refuse },
  ];
}

/** How much of each counter is used, by key. */
export class Usage {
  readonly changed = new Map<string, number>();

  constructor(private readonly stored: ReadonlyMap<string, number>) {}

  /** The counters that hold nothing. */
  unused(): string[] {
    return [...this.stored.keys()].filter((key) => this.used(key) === 0);
  }

  remaining(allowances: Allowance[]): number {
    return Math.max(0, Math.min(...allowances.map(({ key, limit }) => limit - this.used(key))));
  }

  /** Charges one scan to all the allowances, or to none and returns why not. */
  charge(allowances: Allowance[]): ProblemError | undefined {
    const spent = allowances.find(({ key, limit }) => this.used(key) >= limit);
    if (spent) return spent.refuse();
    for (const { key } of allowances) this.changed.set(key, this.used(key) + 1);
    return undefined;
  }

  private used(key: string): number {
    return this.changed.get(key) ?? this.stored.get(key) ?? 0;
  }
}
