import { feedChangeSchema, type Feed } from '@scamsieve/contracts/lists/feeds';
import { parse } from '@scamsieve/contracts/parse';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StringSchema } from 'yup';
import { newIdempotencyKey } from '../../../shared/api/idempotency-key.ts';
import { Form } from '../../../shared/forms/form.tsx';
import { useForm } from '../../../shared/forms/use-form.ts';
import { useToast } from '../../../shared/toasts/toast-slice.ts';
import { Dialog } from '../../../shared/ui/dialog.tsx';
import { TextField } from '../../../shared/ui/field.tsx';
import { useChangeFeedMutation, useDeleteFeedMutation } from '../api.ts';

const schema = feedChangeSchema.shape({ name: (feedChangeSchema.fields.name as StringSchema).required() });

interface FeedDialogProps {
  /** Without it, the dialog adds a plain list. */
  feed?: Feed;
  /** The feed lacks only an address to be turned on. */
  turnsOn?: boolean;
  onClose: () => void;
}

export function FeedDialog({ feed, turnsOn, onClose }: FeedDialogProps): ReactNode {
  const { t } = useTranslation(['moderation', 'translation']);
  const toast = useToast();
  const [change] = useChangeFeedMutation();
  const [id] = useState(() => feed?.id ?? `list-${newIdempotencyKey().slice(0, 12)}`);
  const form = useForm({
    initialValues: { name: feed?.name ?? '', url: '', everyMinutes: String(feed?.everyMinutes ?? 60) },
    schema,
    async onSubmit(values) {
      await change({ id, ...parse(schema, values), ...(turnsOn && { enabled: true }) }).unwrap();
      onClose();
      toast({ title: t('saved') });
    },
  });
  const url = form.field('url');
  return (
    <Dialog title={feed?.name ?? t('feeds.add')} text={feed ? undefined : t('feeds.addText')} onClose={onClose}>
      <Form form={form} submitLabel={t(turnsOn ? 'feeds.turnOn' : 'translation:form.save')} onCancel={onClose}>
        {!feed?.builtIn && (
          <TextField label={t('feeds.name')} maxLength={100} autoComplete="off" {...form.field('name')} />
        )}
        <TextField
          type="url"
          label={t('feeds.address')}
          hint={turnsOn ? undefined : t(feed?.address ? 'feeds.keepAddress' : 'feeds.noAddress')}
          dir="ltr"
          autoComplete="off"
          {...url}
          error={url.error && t('feeds.badAddress')}
        />
        <TextField label={t('feeds.interval')} inputMode="numeric" {...form.field('everyMinutes')} />
      </Form>
    </Dialog>
  );
}

export function DeleteFeedDialog({ feed, onClose }: { feed: Feed; onClose: () => void }): ReactNode {
  const { t } = useTranslation('moderation');
  const [remove] = useDeleteFeedMutation();
  const form = useForm({ initialValues: {}, onSubmit: () => remove(feed.id).unwrap().then(onClose) });
  return (
    <Dialog title={feed.name} text={t('feeds.removeText')} onClose={onClose}>
      <Form form={form} destructive submitLabel={t('remove')} onCancel={onClose} />
    </Dialog>
  );
}
