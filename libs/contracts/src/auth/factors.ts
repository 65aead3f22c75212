import { array, number, object, string, type InferType } from 'yup';
import { choiceField, idField, timeField, tokenField } from '../fields.ts';
import { labelField } from './fields.ts';
import { confirmationSchema } from './forms.ts';

export const FACTOR_TYPES = ['totp', 'phone'] as const;
/** How long a sign-in waits for its second step. */
export const SECOND_STEP_SECONDS = 600;

export const factorSchema = object({
  id: string().required(),
  type: string().oneOf(FACTOR_TYPES).required(),
  name: string().defined(),
  phoneEnding: string().nullable().defined().meta({ description: 'The last digits of the number.' }),
  status: string()
    .oneOf(['unverified', 'verified'] as const)
    .required(),
  createdAt: timeField().required(),
});

export const factorListSchema = object({
  items: array(factorSchema.required()).required(),
  recoveryCodesLeft: number().integer().required(),
});

export const enrolFactorSchema = confirmationSchema.shape({
  type: choiceField(FACTOR_TYPES).required('Required'),
  name: labelField(),
  phone: tokenField('phone must be a string.').max(40).meta({ description: 'For `phone`, with its country code.' }),
});

export const enrolledFactorSchema = factorSchema.shape({
  totp: object({
    secret: string().required(),
    uri: string().required(),
    qrCode: string().required().meta({ description: 'A data: URL of an image.' }),
  })
    .nullable()
    .defined(),
});

export const challengeSchema = object({ expiresIn: number().integer().required() });

export const codeSchema = object({
  code: tokenField('code must be a string.')
    .max(40)
    .required('Required')
    .meta({ description: 'Spaces, dashes, case and the script of the digits do not matter.' }),
});

export const recoveryCodesSchema = object({
  recoveryCodes: array(string().required()).required().meta({ description: 'Shown once. Empty if none are new.' }),
});

export const chooseFactorSchema = object({ factorId: idField() });

export const secondStepSchema = codeSchema.shape({
  factorId: idField().optional().meta({ description: 'Absent for a recovery code.' }),
});

export type Factor = InferType<typeof factorSchema>;
export type FactorList = InferType<typeof factorListSchema>;
export type EnrolledFactor = InferType<typeof enrolledFactorSchema>;
export type RecoveryCodes = InferType<typeof recoveryCodesSchema>;
