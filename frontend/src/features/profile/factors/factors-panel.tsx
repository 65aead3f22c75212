import type { Factor } from '@scamsieve/contracts/auth/factors';
import type { User } from '@scamsieve/contracts/auth/user';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmForm } from '../../../shared/forms/confirm-form.tsx';
import { formatDate } from '../../../shared/i18n/format.ts';
import { useLanguage } from '../../../shared/i18n/i18n.ts';
import { useGetOptionsQuery } from '../../../shared/session/api.ts';
import { factorName } from '../../../shared/session/factor-name.ts';
import { Actions } from '../../../shared/ui/actions.tsx';
import { DialogButton } from '../../../shared/ui/dialog-button.tsx';
import { Dialog } from '../../../shared/ui/dialog.tsx';
import { Notice } from '../../../shared/ui/notice.tsx';
import { Panel, Row, Rows } from '../../../shared/ui/panel.tsx';
import { Loaded } from '../../../shared/ui/waiting.tsx';
import { FRESH, useGetFactorsQuery, useRemoveFactorMutation } from '../api.ts';
import { EnrolDialog } from './enrol-dialog.tsx';
import { RenewCodesDialog } from './recovery-codes.tsx';

function FactorRow({ factor }: { factor: Factor }): ReactNode {
  const { t } = useTranslation();
  const date = formatDate(factor.createdAt, useLanguage());
  const [remove] = useRemoveFactorMutation();
  const name = factorName(factor);
  return (
    <Row title={name} text={t('factors.since', { date })}>
      <DialogButton label={t('factors.remove')} subject={name}>
        {(close) => (
          <Dialog title={name} text={t('factors.removeText')} onClose={close}>
            <ConfirmForm
              destructive
              label={t('factors.remove')}
              onConfirm={(confirmation) =>
                remove({ id: factor.id, ...confirmation })
                  .unwrap()
                  .then(close)
              }
              onCancel={close}
            />
          </Dialog>
        )}
      </DialogButton>
    </Row>
  );
}

export function FactorsPanel({ user }: { user: User }): ReactNode {
  const { t } = useTranslation();
  const factors = useGetFactorsQuery(undefined, FRESH);
  const types: Factor['type'][] = useGetOptionsQuery(undefined).data?.phoneCodes ? ['totp', 'phone'] : ['totp'];

  return (
    <Panel id="factors" icon={ShieldCheck} title={t('factors.title')} text={t('factors.text')}>
      {user.adminNeedsSecondFactor && (
        <Notice title={t('factors.title')}>
          <p>{t('factors.adminNeeds')}</p>
        </Notice>
      )}
      <Loaded query={factors}>
        {({ items, recoveryCodesLeft }) => {
          const verified = items.filter(({ status }) => status === 'verified');
          return (
            <Rows>
              {verified.map((factor) => (
                <FactorRow key={factor.id} factor={factor} />
              ))}
              {verified.length > 0 && (
                <Row title={t('factors.recoveryCodes')} text={t('factors.codesLeft', { left: recoveryCodesLeft })}>
                  <DialogButton label={t('factors.renewCodes')}>
                    {(close) => <RenewCodesDialog onClose={close} />}
                  </DialogButton>
                </Row>
              )}
            </Rows>
          );
        }}
      </Loaded>
      {user.emailVerified ? (
        <Actions>
          {types.map((type) => (
            <DialogButton key={type} label={t(`factors.add.${type}`)}>
              {(close) => <EnrolDialog type={type} onClose={close} />}
            </DialogButton>
          ))}
        </Actions>
      ) : (
        <p>{t('problems.email_not_verified')}</p>
      )}
    </Panel>
  );
}
