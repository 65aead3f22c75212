import type { QuotaSettings } from '@scamsieve/contracts/admin/quotas';
import { Gauge } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from '../../../shared/forms/form.tsx';
import { useForm } from '../../../shared/forms/use-form.ts';
import { useToast } from '../../../shared/toasts/toast-slice.ts';
import { TextField } from '../../../shared/ui/field.tsx';
import { Panel } from '../../../shared/ui/panel.tsx';
import { Loaded } from '../../../shared/ui/waiting.tsx';
import { useGetQuotasQuery, useSetQuotasMutation } from '../api.ts';
import styles from '../dashboard.module.css';

const LIMITS = ['freeDaily', 'guestScans', 'guestAddressDaily'] as const;

function QuotasForm({ current, defaults }: QuotaSettings): ReactNode {
  const { t } = useTranslation(['admin', 'translation']);
  const toast = useToast();
  const [setQuotas] = useSetQuotasMutation();
  const form = useForm({
    initialValues: Object.fromEntries(
      LIMITS.map((name) => [name, current[name] === defaults[name] ? '' : String(current[name])]),
    ),
    async onSubmit(values) {
      const given = Object.entries(values).filter(([, text]) => text.trim());
      await setQuotas(Object.fromEntries(given.map(([name, text]) => [name, text.normalize('NFKC')]))).unwrap();
      toast({ title: t('saved') });
    },
  });
  return (
    <div className={styles.form}>
      <Form form={form} submitLabel={t('translation:form.save')}>
        {LIMITS.map((name) => {
          const field = form.field(name);
          return (
            <TextField
              key={name}
              inputMode="numeric"
              label={t(`quotas.${name}`)}
              placeholder={String(defaults[name])}
              hint={t('quotas.default', { value: defaults[name] })}
              {...field}
              error={field.error && t('quotas.invalid')}
            />
          );
        })}
      </Form>
    </div>
  );
}

export function QuotasPanel(): ReactNode {
  const { t } = useTranslation('admin');
  const query = useGetQuotasQuery(undefined);
  return (
    <Panel icon={Gauge} title={t('quotas.title')} text={t('quotas.text')}>
      <Loaded query={query}>{(quotas) => <QuotasForm {...quotas} />}</Loaded>
    </Panel>
  );
}
