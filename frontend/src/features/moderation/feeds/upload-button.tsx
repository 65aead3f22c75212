import { MAX_FEED_BYTES } from '@scamsieve/contracts/lists/feeds';
import { useRef, type ChangeEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../shared/api/use-action.ts';
import { useToast } from '../../../shared/toasts/toast-slice.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { useUploadFeedMutation } from '../api.ts';

export const MAX_FEED_MEGABYTES = MAX_FEED_BYTES / 2 ** 20;

export function UploadButton({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('moderation');
  const toast = useToast();
  const act = useAction();
  const input = useRef<HTMLInputElement>(null);
  const [upload, { isLoading }] = useUploadFeedMutation();

  function send({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    // So that the same file can be chosen again once it is mended.
    target.value = '';
    if (!file) return;
    if (file.size > MAX_FEED_BYTES)
      toast({ kind: 'error', title: t('feeds.faults.too_large', { limit: MAX_FEED_MEGABYTES }) });
    else act(upload({ id, file }).unwrap(), t('feeds.started'));
  }

  return (
    <>
      <Button busy={isLoading} onClick={() => input.current?.click()}>
        {t('feeds.upload')}
      </Button>
      <input ref={input} type="file" hidden onChange={send} />
    </>
  );
}
