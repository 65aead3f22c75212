import { MAX_CONTENT_LENGTH, MIN_MESSAGE_LENGTH } from '@scamsieve/contracts/scan/content';
import type { ContentType } from '@scamsieve/contracts/scan/vocabulary';
import i18next, { t } from 'i18next';
import type { Failure } from '../../shared/api/failure.ts';
import { formatWait } from '../../shared/i18n/format.ts';

export interface FailureDescription {
  title: string;
  text: string;
  /** What may let the same thing through. */
  remedy?: 'retry' | 'login' | 'upgrade';
}

const refused = (title: string, text: string, remedy?: FailureDescription['remedy']): FailureDescription => ({
  title,
  text,
  remedy,
});

function failed(reason: string, retryAfter?: number): FailureDescription {
  const wait = retryAfter ? ` ${t('errors.retryAfter', { when: formatWait(retryAfter, i18next.language) })}` : '';
  return { title: t('errors.scanFailed'), text: reason + wait, remedy: 'retry' };
}

/** Words a failure in the reader's language, whether the form or the server found it. */
export function describeFailure({ code, retryAfter }: Failure, contentType: ContentType): FailureDescription {
  switch (code) {
    case 'content_required':
      return refused(t('errors.inputRequired'), t(`errors.required.${contentType}`));
    case 'content_too_short':
      return refused(t('errors.invalidInput'), t('errors.tooShort', { limit: MIN_MESSAGE_LENGTH }));
    case 'content_too_long':
    case 'body_too_large':
      return refused(t('errors.invalidInput'), t('errors.tooLong', { limit: MAX_CONTENT_LENGTH }));
    case 'invalid_link':
      return refused(t('errors.invalidInput'), t('errors.invalidLink'));
    case 'invalid_phone':
      return refused(t('errors.invalidInput'), t('errors.invalidPhone'));
    case 'guest_quota_exceeded':
      return refused(t('errors.loginRequired'), t('errors.guestQuota'), 'login');
    case 'address_quota_exceeded':
      return refused(t('errors.scanFailed'), t('errors.addressQuota'), 'login');
    case 'daily_quota_exceeded':
      return refused(t('upgrade.required'), t('upgrade.dailyLimit'), 'upgrade');
    case 'rate_limited':
      return failed(t('errors.rateLimited'), retryAfter);
    case 'service_unavailable':
      return failed(t('errors.unavailable'), retryAfter);
    case 'unreachable':
      return failed(t('errors.unreachable'));
    default:
      return failed(t('errors.unknown'));
  }
}
