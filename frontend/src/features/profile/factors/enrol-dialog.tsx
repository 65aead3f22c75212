import { codeSchema, type EnrolledFactor, type Factor } from '@scamsieve/contracts/auth/factors';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { object, string } from 'yup';
import { describeProblem } from '../../../shared/api/describe-problem.ts';
import { asFailure } from '../../../shared/api/failure.ts';
import { CodeField } from '../../../shared/forms/account-fields.tsx';
import { Form } from '../../../shared/forms/form.tsx';
import { useConfirmedForm } from '../../../shared/forms/use-confirmed-form.tsx';
import { useForm } from '../../../shared/forms/use-form.ts';
import { useToast } from '../../../shared/toasts/toast-slice.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { Dialog } from '../../../shared/ui/dialog.tsx';
import { FieldError, TextField } from '../../../shared/ui/field.tsx';
import { useEnrolFactorMutation, useTextCodeMutation, useVerifyFactorMutation } from '../api.ts';
import styles from '../profile.module.css';
import { SecretLines } from '../secret.tsx';
import { RecoveryCodesDialog } from './recovery-codes.tsx';

const phoneSchema = object({ phone: string().trim().required() });

function AppSetup({ totp }: { totp: NonNullable<EnrolledFactor['totp']> }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <p>{t('factors.scan')}</p>
      <img className={styles.qr} src={totp.qrCode} alt={t('factors.qrCode')} width={208} height={208} />
      <SecretLines lines={[totp.secret.replace(/.{4}(?=.)/gu, '$& ')]} />
      {/* A phone cannot scan its own screen. */}
      <div className={styles.openApp}>
        <Button variant="link" asChild>
          <a href={totp.uri}>{t('factors.openApp')}</a>
        </Button>
      </div>
    </>
  );
}

export function EnrolDialog({ type, onClose }: { type: Factor['type']; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const toast = useToast();
  const [enrol, { data: factor }] = useEnrolFactorMutation();
  const [textCode, texting] = useTextCodeMutation();
  const [verify] = useVerifyFactorMutation();
  const [codes, setCodes] = useState<string[]>();
  const isPhone = type === 'phone';

  function finish(): void {
    onClose();
    toast({ title: t('factors.added') });
  }

  const [start, password] = useConfirmedForm({
    initialValues: { phone: '' },
    schema: isPhone ? phoneSchema : undefined,
    async onSubmit({ phone, currentPassword }) {
      const { id } = await enrol({ type, currentPassword, phone: phone || undefined }).unwrap();
      if (isPhone) await textCode(id);
    },
  });
  const proof = useForm({
    initialValues: { code: '' },
    schema: codeSchema,
    async onSubmit({ code }) {
      const { recoveryCodes } = await verify({ id: factor?.id ?? '', code }).unwrap();
      if (recoveryCodes.length > 0) setCodes(recoveryCodes);
      else finish();
    },
  });

  if (codes) return <RecoveryCodesDialog codes={codes} onClose={finish} />;
  if (!factor) {
    return (
      <Dialog title={t(`factors.add.${type}`)} text={t('factors.text')} onClose={onClose}>
        <Form form={start} submitLabel={t('form.continue')} onCancel={onClose}>
          {isPhone && (
            <TextField label={t('factors.phone')} type="tel" autoComplete="tel" dir="ltr" {...start.field('phone')} />
          )}
          {password}
        </Form>
      </Dialog>
    );
  }
  return (
    <Dialog title={t('factors.title')} onClose={onClose}>
      {factor.totp && <AppSetup totp={factor.totp} />}
      <Form key="proof" form={proof} submitLabel={t('factors.verify')} onCancel={onClose}>
        <CodeField hint={t(`factors.hint.${type}`)} {...proof.field('code')} />
        {isPhone && (
          <Button variant="link" busy={texting.isLoading} onClick={() => void textCode(factor.id)}>
            {t('verify.resend')}
          </Button>
        )}
        {texting.error && <FieldError role="alert">{describeProblem(asFailure(texting.error))}</FieldError>}
      </Form>
    </Dialog>
  );
}
