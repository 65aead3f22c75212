import { SHARE_MARK } from '@scamsieve/contracts/site/share-target';
import i18next from 'i18next';
import { useEffect, useEffectEvent } from 'react';
import { useToast } from '../../../shared/toasts/toast-slice.ts';
import { takeShare } from './take-share.ts';

/** Takes what another app shared. It is never scanned unasked: any site can post to the same address. */
export function useShare(onText: (content: string) => void, onFiles: (files: File[]) => void): void {
  const toast = useToast();
  const receive = useEffectEvent(async () => {
    const [shared] = await Promise.all([takeShare(), i18next.loadNamespaces('scan')]);
    const t = i18next.getFixedT(null, 'scan');
    if (shared?.files.length) return onFiles(shared.files);
    if (!shared?.content) return toast({ kind: 'error', title: t('shared.lost') });
    onText(shared.content);
    toast({ title: t('shared.received'), text: t('shared.check') });
  });

  useEffect(() => {
    if (!new URLSearchParams(location.search).has(SHARE_MARK)) return;
    history.replaceState(history.state, '', location.pathname + location.hash);
    void receive();
  }, []);
}
