import type { Profile } from '@scamsieve/contracts/auth/user';
import { t } from 'i18next';
import { useDispatch } from 'react-redux';
import { track } from '../../shared/analytics.ts';
import { chooseLanguage } from '../../shared/i18n/i18n.ts';
import { userChanged } from '../../shared/session/session-slice.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { useUpdateProfileMutation } from './api.ts';

/** Tells how it went in a toast, and throws what the request threw. */
export function useSaveProfile(): (changes: Profile) => Promise<void> {
  const toast = useToast();
  const dispatch = useDispatch();
  const [update] = useUpdateProfileMutation();
  return async (changes) => {
    try {
      dispatch(userChanged(await update(changes).unwrap()));
    } catch (thrown) {
      toast({ kind: 'error', title: t('profile.updateFailed'), text: t('profile.updateFailedText') });
      throw thrown;
    }
    if (changes.emailOptIn) track('email_optin');
    if (changes.language) await chooseLanguage(changes.language);
    toast({ title: t('profile.updated') });
  };
}
