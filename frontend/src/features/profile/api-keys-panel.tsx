import type { ApiKey } from '@scamsieve/contracts/auth/credentials';
import { newApiKeySchema } from '@scamsieve/contracts/auth/forms';
import type { User } from '@scamsieve/contracts/auth/user';
import { isPro } from '@scamsieve/contracts/billing/plans';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { formatDate, isolate } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { useShowUpgrade } from '../../shared/session/upgrade-slice.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { DialogButton } from '../../shared/ui/dialog-button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { TextField } from '../../shared/ui/field.tsx';
import { Panel, Row, Rows } from '../../shared/ui/panel.tsx';
import { Loaded } from '../../shared/ui/waiting.tsx';
import { FRESH, useCreateApiKeyMutation, useGetApiKeysQuery, useRevokeApiKeyMutation } from './api.ts';
import { Secret } from './secret.tsx';

function CreateDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [create, { data: created }] = useCreateApiKeyMutation();
  const form = useForm({
    initialValues: { name: '' },
    schema: newApiKeySchema,
    onSubmit: (values) => create(values).unwrap(),
  });
  return created ? (
    <Dialog title={created.name} text={t('apiKeys.shownOnce')} onClose={onClose}>
      <Secret lines={[created.key]} onDone={onClose} />
    </Dialog>
  ) : (
    <Dialog title={t('apiKeys.create')} onClose={onClose}>
      <Form form={form} submitLabel={t('apiKeys.create')} onCancel={onClose}>
        <TextField label={t('apiKeys.name')} autoComplete="off" {...form.field('name')} />
      </Form>
    </Dialog>
  );
}

function RevokeDialog({ apiKey, onClose }: { apiKey: ApiKey; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [revoke] = useRevokeApiKeyMutation();
  const form = useForm({ initialValues: {}, onSubmit: () => revoke(apiKey.id).unwrap().then(onClose) });
  return (
    <Dialog title={apiKey.name} text={t('apiKeys.revokeText')} onClose={onClose}>
      <Form form={form} destructive submitLabel={t('apiKeys.revoke')} onCancel={onClose} />
    </Dialog>
  );
}

export function ApiKeysPanel({ user }: { user: User }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const showUpgrade = useShowUpgrade();
  const keys = useGetApiKeysQuery(undefined, FRESH);
  return (
    <Panel id="api-keys" icon={KeyRound} title={t('apiKeys.title')} text={t('apiKeys.text')}>
      <Loaded query={keys}>
        {({ items }) => (
          <Rows>
            {items.map((key) => (
              <Row
                key={key.id}
                title={key.name}
                text={`${isolate(`…${key.lastCharacters}`)} · ${formatDate(key.createdAt, language)}`}
              >
                <DialogButton label={t('apiKeys.revoke')} subject={key.name}>
                  {(close) => <RevokeDialog apiKey={key} onClose={close} />}
                </DialogButton>
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
      <Actions>
        {isPro(user.role) ? (
          <DialogButton label={t('apiKeys.create')}>{(close) => <CreateDialog onClose={close} />}</DialogButton>
        ) : (
          <Button aria-haspopup="dialog" onClick={() => showUpgrade('proFeature')}>
            {t('apiKeys.create')}
          </Button>
        )}
      </Actions>
    </Panel>
  );
}
