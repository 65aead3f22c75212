import { object, string } from 'yup';
import { authOperation, emptySchema, fromVisitor, signedIn } from './callers.ts';
import {
  challengeSchema,
  chooseFactorSchema,
  codeSchema,
  enrolFactorSchema,
  enrolledFactorSchema,
  factorListSchema,
  recoveryCodesSchema,
  secondStepSchema,
} from './factors.ts';
import { confirmationSchema, oidcQuerySchema } from './forms.ts';
import { byIdSchema, openSessionSchema, signInSchema } from './operations.ts';

export const LIST_FACTORS = authOperation('list_factors', signedIn(emptySchema), factorListSchema);
export const ENROL_FACTOR = authOperation('enrol_factor', signedIn(enrolFactorSchema), enrolledFactorSchema);
export const CHALLENGE_FACTOR = authOperation('challenge_factor', signedIn(byIdSchema), challengeSchema);
export const VERIFY_FACTOR = authOperation(
  'verify_factor',
  signedIn(byIdSchema.concat(codeSchema)),
  recoveryCodesSchema,
);
export const REMOVE_FACTOR = authOperation(
  'remove_factor',
  signedIn(byIdSchema.concat(confirmationSchema)),
  emptySchema,
);
export const RENEW_RECOVERY_CODES = authOperation(
  'renew_recovery_codes',
  signedIn(confirmationSchema),
  recoveryCodesSchema,
);

const pendingSchema = fromVisitor(object({ pendingToken: string().defined() }));

export const READ_SECOND_STEP = authOperation('read_second_step', pendingSchema, factorListSchema);
export const CHALLENGE_SECOND_STEP = authOperation(
  'challenge_second_step',
  pendingSchema.concat(chooseFactorSchema),
  challengeSchema,
);
export const VERIFY_SECOND_STEP = authOperation(
  'verify_second_step',
  pendingSchema.concat(secondStepSchema),
  openSessionSchema,
);

const provider = string().defined();
/** Kept in a cookie, which ties the provider's answer to the browser that asked. */
const flowToken = string().defined();

export const BEGIN_OIDC = authOperation(
  'begin_oidc',
  fromVisitor(oidcQuerySchema.shape({ provider })),
  object({ url: string().required(), flowToken }),
);
export const FINISH_OIDC = authOperation(
  'finish_oidc',
  fromVisitor(object({ provider, flowToken, query: string().defined() })),
  signInSchema,
);
