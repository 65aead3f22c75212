import type { InferType } from 'yup';
import type { problemSchema } from './problem-schema.ts';

/** Every error the API, the services and the CLI can give. Codes are stable; titles may be reworded. */
export const PROBLEMS = {
  content_required: { status: 400, title: 'Input required' },
  content_too_short: { status: 400, title: 'Input too short' },
  content_too_long: { status: 400, title: 'Input too long' },
  invalid_link: { status: 400, title: 'Invalid link' },
  invalid_phone: { status: 400, title: 'Invalid phone number' },
  invalid_content_type: { status: 400, title: 'Invalid scan type' },
  invalid_request: { status: 400, title: 'Invalid input' },
  malformed_json: { status: 400, title: 'Malformed JSON' },
  invalid_email: { status: 400, title: 'Invalid email address' },
  password_too_short: { status: 400, title: 'Password too short' },
  password_too_long: { status: 400, title: 'Password too long' },
  password_common: { status: 400, title: 'Password too common' },
  password_personal: { status: 400, title: 'Password made of personal details' },
  password_pattern: { status: 400, title: 'Password follows a pattern' },
  password_guessable: { status: 400, title: 'Password easy to guess' },
  passwords_differ: { status: 400, title: 'Passwords do not match' },
  name_too_short: { status: 400, title: 'Name too short' },
  name_too_long: { status: 400, title: 'Name too long' },
  terms_not_accepted: { status: 400, title: 'Terms not accepted' },
  link_expired: { status: 400, title: 'Link expired or used' },
  wrong_password: { status: 400, title: 'Wrong password' },
  wrong_code: { status: 400, title: 'Wrong code' },
  message_required: { status: 400, title: 'Message required' },
  email_required: { status: 400, title: 'Email address required' },
  not_listable: { status: 400, title: 'Cannot be listed' },
  more_than_owed: { status: 400, title: 'More than is owed' },
  invalid_nickname: { status: 400, title: 'Invalid nickname' },
  invalid_signature: { status: 400, title: 'Invalid signature' },
  sign_in_required: { status: 401, title: 'Sign-in required' },
  invalid_credentials: { status: 401, title: 'Invalid credentials' },
  invalid_token: { status: 401, title: 'Invalid token' },
  token_expired: { status: 401, title: 'Token expired' },
  device_unknown: { status: 401, title: 'Device not paired' },
  session_ended: { status: 401, title: 'Session ended' },
  second_factor_required: { status: 401, title: 'Second factor required' },
  session_required: { status: 403, title: 'Not allowed with an API key' },
  recent_sign_in_required: { status: 403, title: 'Sign in again' },
  email_not_verified: { status: 403, title: 'Email address not verified' },
  plan_required: { status: 403, title: 'Upgrade Required' },
  family_plan_required: { status: 403, title: 'Family plan required' },
  admin_required: { status: 403, title: 'Admin Access Required' },
  nickname_barred: { status: 403, title: 'Removed from the leaderboard' },
  cross_site_request: { status: 403, title: 'Cross-site request refused' },
  not_found: { status: 404, title: 'Not found' },
  not_listed: { status: 404, title: 'Not on any list' },
  request_timeout: { status: 408, title: 'Request timed out' },
  email_taken: { status: 409, title: 'Email address already registered' },
  nickname_taken: { status: 409, title: 'Nickname already in use' },
  not_shareable: { status: 409, title: 'Cannot be shared' },
  trial_unavailable: { status: 409, title: 'Trial not available' },
  already_subscribed: { status: 409, title: 'Already subscribed' },
  already_applied: { status: 409, title: 'Already applied' },
  payout_conflict: { status: 409, title: 'Another payout was recorded' },
  no_subscription: { status: 409, title: 'No subscription' },
  already_in_family: { status: 409, title: 'Already in a family' },
  no_guardian: { status: 409, title: 'No guardian chosen' },
  limit_reached: { status: 409, title: 'Limit reached' },
  not_configured: { status: 409, title: 'Not set up on this server' },
  address_suppressed: { status: 409, title: 'The address refuses our mail' },
  not_retryable: { status: 409, title: 'Cannot be tried again' },
  replay_failed: { status: 409, title: 'The event failed again' },
  body_too_large: { status: 413, title: 'Request too large' },
  unsupported_media_type: { status: 415, title: 'Unsupported media type' },
  guest_quota_exceeded: { status: 429, title: 'Login Required' },
  address_quota_exceeded: { status: 429, title: 'Too many guest scans from this network' },
  daily_quota_exceeded: { status: 429, title: 'Daily scan limit reached' },
  too_many_attempts: { status: 429, title: 'Too many attempts' },
  rate_limited: { status: 429, title: 'Too many requests' },
  headers_too_large: { status: 431, title: 'Request headers too large' },
  internal_error: { status: 500, title: 'Internal error' },
  provider_failed: { status: 502, title: 'An outside service failed' },
  service_unavailable: { status: 503, title: 'Service unavailable' },
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

export function isProblemCode(value: unknown): value is ProblemCode {
  return typeof value === 'string' && Object.hasOwn(PROBLEMS, value);
}

export type Problem = InferType<typeof problemSchema>;
export type FieldError = NonNullable<Problem['errors']>[number];

export class ProblemError extends Error {
  override name = 'ProblemError';

  constructor(
    readonly code: ProblemCode,
    detail: string,
    readonly extras: Pick<Problem, 'errors' | 'retryAfter'> = {},
  ) {
    super(detail);
  }

  toProblem(): Problem {
    const { code, message: detail, extras } = this;
    return { type: `urn:scamsieve:problem:${code}`, ...PROBLEMS[code], code, detail, ...extras };
  }
}

/** A problem that a form shows beside one field. */
export function fieldProblem(field: string, code: ProblemCode, message: string): ProblemError {
  return new ProblemError(code, message, { errors: [{ field, code, message }] });
}
