import { object, string } from 'yup';
import { authOperation, emptySchema, fromVisitor, signedIn } from '../auth/callers.ts';
import { userSchema } from '../auth/user.ts';
import { billingSchema, checkoutSchema, demoActionSchema, redirectSchema, startTrialSchema } from './billing.ts';

export const START_TRIAL = authOperation('start_trial', signedIn(startTrialSchema), userSchema);
export const READ_BILLING = authOperation('read_billing', signedIn(emptySchema), billingSchema);
export const OPEN_CHECKOUT = authOperation('open_checkout', signedIn(checkoutSchema), redirectSchema);
export const OPEN_PORTAL = authOperation('open_portal', signedIn(emptySchema), redirectSchema);
export const PLAY_DEMO = authOperation('play_demo', signedIn(demoActionSchema), billingSchema);

/** `body` is exactly as it arrived, because the signature covers its bytes. */
const webhookSchema = object({ body: string().defined(), signature: string().defined() });
export const RECEIVE_WEBHOOK = authOperation('receive_webhook', fromVisitor(webhookSchema), emptySchema);
