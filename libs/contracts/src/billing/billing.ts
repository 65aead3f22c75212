import { boolean, object, string, type InferType } from 'yup';
import { choiceField, flagField, timeField } from '../fields.ts';
import { OFFER_IDS } from './plans.ts';

export const startTrialSchema = object({
  emailOptIn: flagField().defined().default(false).meta({ description: 'Whether we may send news about the product.' }),
});

export const checkoutSchema = object({ offer: choiceField(OFFER_IDS).required('Required') });

export const redirectSchema = object({ url: string().required().meta({ description: 'Send the browser there.' }) });

export const BILLING_MODES = ['stripe', 'demo', 'off'] as const;
export type BillingMode = (typeof BILLING_MODES)[number];

export const subscriptionSchema = object({
  offer: string().oneOf(OFFER_IDS).required(),
  status: string()
    .oneOf(['active', 'past_due', 'ended', 'refunded'] as const)
    .required()
    .meta({ description: '`past_due`: a payment failed, and the plan lasts for a few days of grace.' }),
  periodEnd: timeField().required().meta({ description: 'When `past_due`, the end of the grace.' }),
  renews: boolean().required().meta({ description: 'False once cancelled: the plan then lasts until `periodEnd`.' }),
  demo: boolean().required(),
});

export const billingSchema = object({ subscription: subscriptionSchema.nullable().defined() });

/** What Demo Mode can play through: `pay` is its checkout, and the others are its customer portal. */
export const DEMO_ACTIONS = ['pay', 'renew', 'fail_payment', 'cancel', 'resume', 'end', 'refund'] as const;

export const demoActionSchema = object({
  action: choiceField(DEMO_ACTIONS).required('Required'),
  offer: choiceField(OFFER_IDS).defined().default('pro_monthly').meta({ description: 'For `pay`.' }),
});

export type Subscription = InferType<typeof subscriptionSchema>;
export type Billing = InferType<typeof billingSchema>;
export type DemoAction = InferType<typeof demoActionSchema>;
export type Redirect = InferType<typeof redirectSchema>;
