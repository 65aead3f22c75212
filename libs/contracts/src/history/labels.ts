import { array, object, string, type InferType } from 'yup';
import { idField, tidyName, tokenField } from '../fields.ts';
import { MAX_LABEL_LENGTH, MAX_LABELS_PER_SCAN } from './limits.ts';

export const labelField = tokenField('A label must be a string.', tidyName).max(
  MAX_LABEL_LENGTH,
  'A label may have at most ${max} characters.',
);

export const labellingSchema = object({
  scanId: idField(),
  labels: array(labelField.required('A label cannot be blank.'))
    .typeError('labels must be an array of strings.')
    .max(MAX_LABELS_PER_SCAN, 'A scan may have at most ${max} labels.')
    .required('labels must be an array of strings.')
    .meta({ description: 'Replaces the labels that the scan has.' }),
});

export const labelsSchema = object({ labels: array(string().required()).required() });

export type Labelling = InferType<typeof labellingSchema>;
export type Labels = InferType<typeof labelsSchema>;
