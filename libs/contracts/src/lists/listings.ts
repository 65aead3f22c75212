import { array, object, string, type InferType } from 'yup';
import { choiceField, timeField, tidyName, tokenField } from '../fields.ts';
import { pageSchema } from '../paging.ts';

export const listedValueField = string()
  .required()
  .meta({ description: 'A host, which covers its subdomains; a host with a path; or a number in E.164 form.' });

/** A link or a phone number, as someone writes it. */
export const targetField = tokenField('${path} must be a string.')
  .max(2000, '${path} may have at most ${max} characters.')
  .required('Please enter a link or a phone number.');

export const isListedNumber = (value: string): boolean => value.startsWith('+');
export const isListedHost = (value: string): boolean => !isListedNumber(value) && !/[/?]/u.test(value);

/** So that nothing turns it into a link. */
export const defang = (value: string): string => value.replaceAll('.', '[.]');

export const OPERATOR_LISTS = ['block', 'allow'] as const;

export const operatorEntrySchema = object({
  value: listedValueField,
  list: string().oneOf(OPERATOR_LISTS).required(),
  note: string().defined(),
  addedAt: timeField().required(),
});
export const operatorEntriesSchema = array(operatorEntrySchema.required()).required();
export const operatorQuerySchema = pageSchema.shape({ list: choiceField(OPERATOR_LISTS) });

export const operatorChangeSchema = object({
  target: targetField,
  list: choiceField([...OPERATOR_LISTS, 'none'] as const)
    .required('Required')
    .meta({ description: '`none` takes it off both lists.' }),
  note: tokenField('note must be a string.', tidyName).max(200, 'note may have at most ${max} characters.'),
});

export type OperatorEntry = InferType<typeof operatorEntrySchema>;
export type OperatorChange = InferType<typeof operatorChangeSchema>;
