import { isPro, type AccountRole } from '@scamsieve/contracts/billing/plans';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { RiskLevel } from '@scamsieve/contracts/scan/vocabulary';

/** Whoever has shown a valid access token or API key. */
export interface Caller {
  userId: string;
  role: AccountRole;
  admin: boolean;
  timeZone: string;
  alertLevel?: RiskLevel;
  /** Absent with an API key. */
  session?: { id: string; expiresAt: number };
}

interface Needs {
  account?: boolean;
  session?: boolean;
  pro?: boolean;
  admin?: boolean;
}

/** Every route declares one of these. The OpenAPI document shows it as `x-access`. */
export const ACCESS_RULES = {
  /** Credentials are not even read. */
  anyone: {},
  /** A paired extension's token, which no other rule accepts. It names no caller. */
  device: {},
  guest_or_account: {},
  account: { account: true },
  pro_account: { account: true, pro: true },
  session: { account: true, session: true },
  pro_session: { account: true, session: true, pro: true },
  admin: { account: true, session: true, admin: true },
} satisfies Record<string, Needs>;

export type AccessRule = keyof typeof ACCESS_RULES;

/** The metadata key of a route's rule. */
export const ACCESS_RULE = Symbol('access rule');

export function enforce(rule: AccessRule, caller: Caller | undefined): void {
  const needs: Needs = ACCESS_RULES[rule];
  if (!caller) {
    if (needs.account) throw new ProblemError('sign_in_required', 'Please log in to use this feature.');
    return;
  }
  if (needs.session && !caller.session)
    throw new ProblemError('session_required', 'Sign in to do this: an API key cannot.');
  if ((needs.pro || !caller.session) && !isPro(caller.role)) {
    throw new ProblemError('plan_required', 'This needs the Pro plan or its trial.');
  }
  if (needs.admin && !caller.admin) throw new ProblemError('admin_required', 'You need admin privileges to do this.');
}

/** For a route whose rule needs an account. */
export function ownerOf(caller: Caller | undefined): { userId: string } {
  if (!caller) throw new Error('This route needs a rule that requires an account.');
  return { userId: caller.userId };
}
