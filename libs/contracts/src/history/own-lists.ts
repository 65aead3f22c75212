import { array, object, type InferType } from 'yup';
import { choiceField } from '../fields.ts';
import { OPERATOR_LISTS, operatorEntrySchema, targetField } from '../lists/listings.ts';
import { scanRequestSchema } from '../scan/request.ts';

export const ownEntrySchema = operatorEntrySchema.omit(['note']);
export const ownEntriesSchema = object({
  items: array(ownEntrySchema.required()).required().meta({ description: 'Newest first.' }),
});

export const newOwnEntrySchema = scanRequestSchema.pick(['country']).shape({
  target: targetField,
  list: choiceField(OPERATOR_LISTS).required('list must be block or allow.'),
});

export const oldOwnEntrySchema = object({ value: targetField.meta({ description: 'As the list gives it.' }) });

export type OwnEntry = InferType<typeof ownEntrySchema>;
export type OwnEntries = InferType<typeof ownEntriesSchema>;
export type NewOwnEntry = InferType<typeof newOwnEntrySchema>;
