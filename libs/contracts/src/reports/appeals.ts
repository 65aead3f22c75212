import { array, object, string, type InferType } from 'yup';
import { countryField } from '../auth/fields.ts';
import { choiceField, idField, timeField } from '../fields.ts';
import { targetField } from '../lists/listings.ts';
import { pageSchema } from '../paging.ts';
import { noteField } from './report.ts';

export const APPEAL_STATUSES = ['open', 'upheld', 'refused'] as const;

export const appealRequestSchema = object({
  entryId: idField().optional().meta({ description: 'An entry of the scam database, to appeal all of it.' }),
  target: targetField
    .optional()
    .test('target', 'Please enter a link or a phone number.', function (target) {
      return Boolean(target ?? (this.parent as { entryId?: string }).entryId);
    })
    .meta({ description: 'Or else the listed link or number.' }),
  country: countryField(),
  reason: noteField().required('Please say why the listing is wrong.'),
});

export const appealSchema = object({
  id: string().required().meta({ description: 'Whoever has it can follow the appeal.' }),
  status: string().oneOf(APPEAL_STATUSES).required(),
  target: string().nullable().defined().meta({ description: 'Defanged.' }),
  entryId: string().nullable().defined(),
  answer: string().nullable().defined().meta({ description: "The moderator's words." }),
  createdAt: timeField().required(),
  decidedAt: timeField().nullable().defined(),
});

export const moderatedAppealSchema = appealSchema.shape({
  reason: string().required(),
  listedBy: array(string().required())
    .required()
    .meta({ description: '`community`, `operator`, or the names of feeds.' }),
});
export const moderatedAppealsSchema = array(moderatedAppealSchema.required()).required();
export const appealQuerySchema = pageSchema.shape({ status: choiceField(APPEAL_STATUSES) });

export const rulingSchema = object({
  status: choiceField(['upheld', 'refused'] as const).required('Required'),
  answer: noteField(),
});

export type AppealRequest = InferType<typeof appealRequestSchema>;
export type Appeal = InferType<typeof appealSchema>;
export type ModeratedAppeal = InferType<typeof moderatedAppealSchema>;
export type Ruling = InferType<typeof rulingSchema>;
