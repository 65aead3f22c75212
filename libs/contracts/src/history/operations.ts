import { number, object, string } from 'yup';
import { idField } from '../fields.ts';
import { operationsOf } from '../messages.ts';
import { historyFilterSchema, historySummarySchema } from '../scan/history.ts';
import { TOPICS } from '../topics.ts';
import { labellingSchema, labelsSchema } from './labels.ts';
import { newOwnEntrySchema, oldOwnEntrySchema, ownEntriesSchema, ownEntrySchema } from './own-lists.ts';

const scanOperation = operationsOf('scan', TOPICS.scanRequests);

const owner = object({ userId: string().required() });
const nothing = object({});

export const SUMMARISE_HISTORY = scanOperation(
  'summarise_history',
  owner.concat(historyFilterSchema),
  historySummarySchema,
);
export const DELETE_SCAN = scanOperation('delete_scan', owner.shape({ id: idField() }), nothing);
/** `until` is when it was asked for, in milliseconds since the epoch, so that a late retry spares newer scans. */
export const CLEAR_HISTORY = scanOperation('clear_history', owner.shape({ until: number().required() }), nothing);
export const LABEL_SCAN = scanOperation('label_scan', owner.concat(labellingSchema), labelsSchema);

export const LIST_OWN_ENTRIES = scanOperation('list_own_entries', owner, ownEntriesSchema);
export const ADD_OWN_ENTRY = scanOperation('add_own_entry', owner.concat(newOwnEntrySchema), ownEntrySchema);
export const REMOVE_OWN_ENTRY = scanOperation('remove_own_entry', owner.concat(oldOwnEntrySchema), nothing);
