import { object, type InferType } from 'yup';
import { PAID_PLAN_IDS } from '../billing/plans.ts';
import { choiceField, flagField } from '../fields.ts';
import {
  countryField,
  currentPasswordField,
  emailField,
  fullNameField,
  labelField,
  languageField,
  passwordField,
  secretField,
  timeZoneField,
} from './fields.ts';

export const loginSchema = object({ email: emailField(), password: passwordField() });

/** Programs may leave out `confirmPassword` and `agree`; what they do send must be right. */
export const registerSchema = loginSchema.shape({
  confirmPassword: currentPasswordField()
    .test('passwords_differ', 'Passwords do not match', function (repeated) {
      return repeated === undefined || repeated === (this.parent as { password?: unknown }).password;
    })
    .meta({ description: 'When sent, it must equal `password`.' }),
  agree: flagField()
    .test('terms_not_accepted', 'You must agree to the terms and conditions', (agree) => agree !== false)
    .meta({ description: 'Registering accepts the terms, so false is refused.' }),
  plan: choiceField(['free', 'premium'] as const).meta({
    description: 'The account is free either way. After `premium`, the web app opens the checkout.',
  }),
  fullName: fullNameField(),
  country: countryField().defined().default('US'),
  language: languageField().defined().default('en'),
  timeZone: timeZoneField().defined().default('UTC'),
});

/** For the account, if this sign-in makes one. */
export const oidcQuerySchema = registerSchema.pick(['country', 'language', 'timeZone']);

export const forgotPasswordSchema = object({ email: emailField() });
export const mailedLinkSchema = object({ token: secretField() });
export const resetPasswordSchema = mailedLinkSchema.shape({ password: passwordField() });

export const confirmationSchema = object({ currentPassword: currentPasswordField() });
export const changePasswordSchema = confirmationSchema.shape({ password: passwordField() });
export const changeEmailSchema = confirmationSchema.shape({ email: emailField() });

export const newApiKeySchema = object({ name: labelField().required('Required') });

export const grantSchema = object({
  email: emailField(),
  isAdmin: flagField(),
  plan: choiceField(['free', ...PAID_PLAN_IDS] as const).meta({
    description: 'A plan without payment or end. `free` takes it back, and leaves a paid plan or a trial alone.',
  }),
});

export type Registration = InferType<typeof registerSchema>;
export type Grant = InferType<typeof grantSchema>;
