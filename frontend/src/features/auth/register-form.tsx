import { registerSchema } from '@scamsieve/contracts/auth/forms';
import type { SignedInUser } from '@scamsieve/contracts/auth/user';
import { OFFERS } from '@scamsieve/contracts/billing/plans';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../shared/api/describe-problem.ts';
import { EmailField } from '../../shared/forms/account-fields.tsx';
import { Form } from '../../shared/forms/form.tsx';
import { NewPassword } from '../../shared/forms/new-password.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { defaultCountry } from '../../shared/i18n/countries.ts';
import { formatPrice } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { deviceTimeZone } from '../../shared/i18n/time-zones.ts';
import { useGetOptionsQuery, useGetQuotaQuery } from '../../shared/session/api.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { Checkbox, RadioCards } from '../../shared/ui/choices.tsx';
import { TextField } from '../../shared/ui/field.tsx';
import { Agreement } from './agreement.tsx';
import { useRegisterMutation } from './api.ts';

type Values = Record<'email' | 'fullName' | 'password' | 'confirmPassword', string> & {
  plan: 'free' | 'premium';
  agree: boolean;
};

interface RegisterFormProps {
  onRegistered: (user: SignedInUser, wantsPremium: boolean) => Promise<void>;
}

export function RegisterForm({ onRegistered }: RegisterFormProps): ReactNode {
  const { t } = useTranslation();
  const toast = useToast();
  const language = useLanguage();
  const [register] = useRegisterMutation();
  const billing = useGetOptionsQuery(undefined).data?.billing;
  const freeScans = useGetQuotaQuery(undefined).data?.freeDailyLimit;

  const form = useForm<Values>({
    initialValues: {
      email: '',
      fullName: '',
      password: '',
      confirmPassword: '',
      plan: 'free',
      agree: false,
    },
    schema: registerSchema,
    async onSubmit(values) {
      const whereabouts = { language, timeZone: deviceTimeZone(), country: defaultCountry() || undefined };
      await onRegistered(await register({ ...values, ...whereabouts }).unwrap(), values.plan === 'premium');
    },
    onFailure: (failure) =>
      toast({
        kind: 'error',
        title: t('auth.registerFailed'),
        text: describeProblem(failure, t('auth.couldNotCreate')),
      }),
  });

  const plans = [
    {
      value: 'free',
      label: t('quota.role.free'),
      text: freeScans === undefined ? undefined : t('plans.dailyScans', { count: freeScans }),
    },
    {
      value: 'premium',
      label: t('quota.role.premium'),
      text: t('auth.premiumText', { price: formatPrice(OFFERS.pro_monthly.cents, language) }),
    },
  ];

  return (
    <Form form={form} submitLabel={t('auth.createAccount')}>
      <EmailField autoComplete="username" {...form.field('email')} />
      <TextField label={t('auth.fullNameOptional')} autoComplete="name" {...form.field('fullName')} />
      <NewPassword label={t('auth.password')} field={form.field} />
      {billing !== 'off' && <RadioCards label={t('auth.plan')} choices={plans} {...form.field('plan')} />}
      <Checkbox label={<Agreement />} {...form.checkbox('agree')} />
    </Form>
  );
}
