import { array, boolean, number, object, string, type InferType } from 'yup';
import { emailField } from '../auth/fields.ts';
import { confirmationSchema } from '../auth/forms.ts';
import { PAID_PLANS } from '../billing/plans.ts';
import { choiceField, flagField, idField, timeField } from '../fields.ts';
import { noteField } from '../reports/report.ts';
import { sharePreviewSchema, shareRequestSchema } from '../shares/share.ts';

/** The people whom an owner may have, invited or joined. */
export const FAMILY_SEATS = PAID_PLANS.family.people - 1;
export const INVITATION_DAYS = 7;
/** How long warnings and questions are kept. */
export const FAMILY_MEMORY_DAYS = 30;
export const GUARDIAN_ANSWERS = ['scam', 'talk', 'genuine'] as const;
export type GuardianAnswer = (typeof GUARDIAN_ANSWERS)[number];

export const invitationRequestSchema = object({ email: emailField() });
export const guardianChoiceSchema = confirmationSchema.shape({ guardianId: idField() });
export const sharingSchema = object({ sharesWarnings: flagField().required('Required') });
export const questionRequestSchema = shareRequestSchema.shape({ note: noteField() });
export const guardianAnswerSchema = object({
  answer: choiceField(GUARDIAN_ANSWERS).required('Required'),
  note: noteField(),
});

const warningSchema = object({ scamKind: string().nullable().defined(), at: timeField().required() });
const namedSchema = object({
  id: string().required(),
  name: string().nullable().defined(),
  email: string().required(),
});

const personSchema = namedSchema.shape({
  isOwner: boolean().required(),
  isWard: boolean().required().meta({ description: 'They chose the caller as their guardian.' }),
  warnings: object({ count: number().integer().required(), latest: array(warningSchema.required()).required() })
    .nullable()
    .defined()
    .meta({ description: 'The high-risk scams that they met. Null unless they let the caller see them.' }),
});

const questionSchema = object({
  id: string().required(),
  askerId: string().required(),
  guardianId: string().required(),
  askedAt: timeField().required(),
  scan: sharePreviewSchema.omit(['expiresAt']).required(),
  note: string().nullable().defined(),
  answer: string().oneOf(GUARDIAN_ANSWERS).nullable().defined(),
  answerNote: string().nullable().defined(),
});

export const familySchema = object({
  role: string()
    .oneOf(['owner', 'member', 'none'] as const)
    .required(),
  isActive: boolean().required().meta({ description: "Whether the owner's Family plan is in force." }),
  people: array(personSchema.required()).required().meta({ description: 'The owner first.' }),
  guardianId: string().nullable().defined(),
  sharesWarnings: boolean().required(),
  invitations: array(namedSchema.omit(['name']).shape({ expiresAt: timeField().required() }).required())
    .required()
    .meta({ description: 'Those that the caller has sent.' }),
  invitedBy: array(namedSchema.required()).required().meta({
    description: "Invitations to the caller's verified address, each with the name and address of its sender.",
  }),
  questions: array(questionSchema.required()).required().meta({ description: 'From or to the caller, newest first.' }),
});

export type Family = InferType<typeof familySchema>;
export type Person = InferType<typeof personSchema>;
export type Warning = InferType<typeof warningSchema>;
export type Question = InferType<typeof questionSchema>;
export type QuestionRequest = InferType<typeof questionRequestSchema>;
