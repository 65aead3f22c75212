import { array, boolean, number, object, string } from 'yup';
import { byAdmin } from '../admin/audit.ts';
import { idField } from '../fields.ts';
import { operationsOf } from '../messages.ts';
import { judgedScanSchema } from '../reports/feedback.ts';
import { TOPICS } from '../topics.ts';
import { feedChangeSchema, feedIdSchema, feedSchema, feedsSchema, importNowSchema } from './feeds.ts';
import {
  listedValueField,
  operatorChangeSchema,
  operatorEntriesSchema,
  operatorQuerySchema,
  targetField,
} from './listings.ts';

const scanOperation = operationsOf('scan', TOPICS.scanRequests);

const nothing = object({});

export const LIST_FEEDS = scanOperation('list_feeds', nothing, object({ items: feedsSchema }));
export const CHANGE_FEED = scanOperation('change_feed', byAdmin(feedIdSchema.concat(feedChangeSchema)), feedSchema);
export const DELETE_FEED = scanOperation('delete_feed', byAdmin(feedIdSchema), nothing);
export const IMPORT_FEED = scanOperation('import_feed', byAdmin(feedIdSchema.concat(importNowSchema)), feedSchema);

/** A file travels in pieces, because Kafka takes only small messages. `bytes` is base64. */
const pieceSchema = feedIdSchema.shape({
  uploadId: idField(),
  position: number().integer().required(),
  bytes: string().defined(),
  isLast: boolean().required(),
});
export const UPLOAD_FEED_PIECE = scanOperation('upload_feed_piece', byAdmin(pieceSchema), feedSchema);

export const LIST_OPERATOR_ENTRIES = scanOperation(
  'list_operator_entries',
  operatorQuerySchema,
  object({ items: operatorEntriesSchema }),
);
export const CHANGE_OPERATOR_ENTRY = scanOperation(
  'change_operator_entry',
  byAdmin(operatorChangeSchema),
  object({ value: listedValueField }),
);

/** The problem is `not_listed` when no list has it. */
export const FIND_LISTING = scanOperation(
  'find_listing',
  object({ target: targetField, country: string().optional() }),
  object({ value: listedValueField, listedBy: array(string().required()).required() }),
);

/** A user's scan is found only for that user. */
export const READ_JUDGED_SCAN = scanOperation(
  'read_judged_scan',
  object({ scanId: idField(), userId: string().optional() }),
  judgedScanSchema,
);
