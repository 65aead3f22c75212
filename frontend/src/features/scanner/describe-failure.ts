import { MAX_CONTENT_LENGTH, MIN_MESSAGE_LENGTH } from '@scamsieve/contracts/scan/content';
import type { ContentType } from '@scamsieve/contracts/scan/vocabulary';
import i18next, { t } from 'i18next';
import type { Failure } from '../../shared/api/failure.ts';
import { formatWait } from '../../shared/i18n/format.ts';

export interface FailureDescription {
  title: string;
  text: string;
  /** Sending the same thing again may work. */
  canRetry: boolean;
}

const refused = (title: string, text: string): FailureDescription => ({ title, text, canRetry: false });

function failed(reason: string, retryAfter?: number): FailureDescription {
  const wait = retryAfter ? ` ${t('errors.retryAfter', { when: formatWait(retryAfter, i18next.language) })}` : '';
  return { title: t('errors.scanFailed'), text: reason + wait, canRetry: true };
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
      return refused(t('errors.loginRequired'), t('errors.guestQuota'));
    case 'address_quota_exceeded':
      return refused(t('errors.scanFailed'), t('errors.addressQuota'));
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
