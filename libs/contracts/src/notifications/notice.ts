import type { Branding } from '../admin/branding.ts';
import type { AlertContent } from '../alerts/content.ts';
import type { PaidPlan } from '../billing/plans.ts';
import type { FamilyContent } from '../family/mails.ts';
import type { CheckupContent } from '../checkup/report.ts';
import type { Language } from '../languages.ts';
import type { SupportContent } from '../support/mails.ts';

/** None holds a name or other text that a stranger chose, because anyone can have one sent to any address. */
export type AccountContent =
  | { template: 'verify_email' | 'confirm_new_email' | 'reset_password'; link: string; validHours: number }
  /** Says that something changed, and links to where the owner can act if it was not them. */
  | { template: 'password_changed' | 'factor_added' | 'factor_removed' | 'recovery_code_used'; link: string }
  | { template: 'email_changed'; link: string; newEmail: string }
  | { template: 'trial_started'; link: string; endsAt: string }
  | { template: 'plan_started' | 'plan_ended'; link: string; plan: PaidPlan }
  | { template: 'payment_failed'; link: string; plan: PaidPlan; endsAt: string }
  /** The only one that is a text message: `to` is then a number in E.164 form. */
  | { template: 'phone_code'; code: string; validMinutes: number };

/** One member for each group of templates. `link` is a whole address on this site. Times are ISO 8601. */
// prettier-ignore
export type NoticeContent =
  | FamilyContent
  | SupportContent
  | AlertContent
  | CheckupContent
  | AccountContent;

export type Notice = NoticeContent & {
  to: string;
  language: Language;
  timeZone: string;
  /** The site's name, and the path of its logo. */
  branding?: Branding;
  /** It is not worth sending later than this. */
  expiresAt: string;
};
