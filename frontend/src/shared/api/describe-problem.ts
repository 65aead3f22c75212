import { MAX_NAME_LENGTH, MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '@scamsieve/contracts/auth/lengths';
import i18next, { t } from 'i18next';
import en from '../i18n/en.json' with { type: 'json' };
import { formatWait } from '../i18n/format.ts';
import type { Failure } from './failure.ts';

const LIMITS: Partial<Record<Failure['code'], number>> = {
  password_too_short: MIN_PASSWORD_LENGTH,
  password_too_long: MAX_PASSWORD_LENGTH,
  name_too_long: MAX_NAME_LENGTH,
};

const isWorded = (code: string): code is keyof typeof en.problems => Object.hasOwn(en.problems, code);

function reason(code: Failure['code'], fallback: string): string {
  if (code === 'unreachable') return t('errors.unreachable');
  if (code === 'rate_limited') return t('errors.rateLimited');
  if (code === 'invalid_phone') return t('errors.invalidPhone');
  if (code === 'invalid_request') return t('errors.invalidInput');
  if (code === 'session_ended') return t('problems.sign_in_required');
  return isWorded(code) ? t(`problems.${code}`, { limit: LIMITS[code] }) : fallback;
}

/** Words a problem with an account in the reader's language. The server's own words are English. */
export function describeProblem({ code, retryAfter }: Failure, fallback: string = t('form.unexpected')): string {
  const wait = retryAfter ? ` ${t('errors.retryAfter', { when: formatWait(retryAfter, i18next.language) })}` : '';
  return reason(code, fallback) + wait;
}
