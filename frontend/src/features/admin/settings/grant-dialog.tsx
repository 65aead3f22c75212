import type { ManagedUser } from '@scamsieve/contracts/admin/users';
import type { Grant } from '@scamsieve/contracts/auth/forms';
import { PAID_PLAN_IDS } from '@scamsieve/contracts/billing/plans';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from '../../../shared/forms/form.tsx';
import { useForm } from '../../../shared/forms/use-form.ts';
import { PLAN_NAMES } from '../../../shared/plan-names.ts';
import { useUser } from '../../../shared/session/session-slice.ts';
import { useToast } from '../../../shared/toasts/toast-slice.ts';
import { Checkbox } from '../../../shared/ui/choices.tsx';
import { Dialog } from '../../../shared/ui/dialog.tsx';
import { SelectField } from '../../../shared/ui/field.tsx';
import { useGrantMutation } from '../api.ts';
import { Aside } from '../cells.tsx';

export function GrantDialog({ user, onClose }: { user: ManagedUser; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['admin', 'translation']);
  const toast = useToast();
  const [grant] = useGrantMutation();
  // An admin who could remove themselves could leave the site without one.
  const isFixed = useUser()?.id === user.id || user.adminByDomain || !user.emailVerified;
  const before = {
    plan: (user.grantedPlan ?? 'free') as NonNullable<Grant['plan']>,
    isAdmin: user.isAdmin || user.adminNeedsSecondFactor,
  };
  const form = useForm({
    initialValues: before,
    async onSubmit({ plan, isAdmin }) {
      const changes = { ...(plan !== before.plan && { plan }), ...(isAdmin !== before.isAdmin && { isAdmin }) };
      if (Object.keys(changes).length > 0) await grant({ email: user.email, ...changes }).unwrap();
      onClose();
      toast({ title: t('saved') });
    },
  });
  return (
    <Dialog title={t('users.rights')} text={user.email} onClose={onClose}>
      <Form form={form} submitLabel={t('translation:form.save')} onCancel={onClose}>
        <SelectField label={t('users.granted')} hint={t('users.grantedHint')} {...form.field('plan')}>
          <option value="free">{t('users.none')}</option>
          {PAID_PLAN_IDS.map((plan) => (
            <option key={plan} value={plan}>
              {PLAN_NAMES[plan]}
            </option>
          ))}
        </SelectField>
        <div>
          <Checkbox label={t('users.admin')} disabled={isFixed} {...form.checkbox('isAdmin')} />
          {isFixed && <Aside>{t('users.fixed')}</Aside>}
        </div>
      </Form>
    </Dialog>
  );
}
