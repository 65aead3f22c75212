import type { PreferenceChange } from '@scamsieve/contracts/alerts/preferences';
import { t } from 'i18next';
import { useRef, useState } from 'react';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { useChangeAlertPreferencesMutation } from './api.ts';

/** What was changed on this page, which shows at once, and the way to change more. A failed save goes back. */
export function usePreferenceChanges(): [PreferenceChange, (change: PreferenceChange) => void] {
  const toast = useToast();
  const [save] = useChangeAlertPreferencesMutation();
  const [changed, setChanged] = useState<PreferenceChange>({});
  const saving = useRef(Promise.resolve());

  async function saveAndTell(change: PreferenceChange): Promise<void> {
    const { error } = await save(change);
    if (!error) return toast({ title: t('profile.updated') });
    setChanged((now) => Object.fromEntries(Object.entries(now).filter(([name]) => !(name in change))));
    toast({ kind: 'error', title: t('profile.updateFailed'), text: t('profile.updateFailedText') });
  }

  function change(next: PreferenceChange): void {
    setChanged((now) => ({ ...now, ...next }));
    // One at a time, or a quick second tick could be overtaken by the first.
    saving.current = saving.current.then(() => saveAndTell(next));
  }

  return [changed, change];
}
