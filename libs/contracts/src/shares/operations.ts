import { object, string, type InferType } from 'yup';
import type { Operation } from '../messages.ts';
import { pageSchema } from '../paging.ts';
import { TOPICS } from '../topics.ts';
import { sharePreviewSchema, shareRequestSchema, shareSchema, sharesSchema } from './share.ts';

/** Someone who has signed in may still hold the cookie under which they shared as a guest. */
const makerSchema = object({ userId: string().optional(), guestId: string().optional() });
export type Maker = InferType<typeof makerSchema>;

const byId = object({ id: string().required() });

export const PREVIEW_SHARE = {
  name: 'scan.preview_share',
  topic: TOPICS.scanRequests,
  request: shareRequestSchema.concat(makerSchema),
  reply: sharePreviewSchema,
} satisfies Operation;

/** The gateway draws the id, so that its retries make one share. */
export const CREATE_SHARE = {
  name: 'scan.create_share',
  topic: TOPICS.scanRequests,
  request: PREVIEW_SHARE.request.concat(byId).shape({ network: string().required() }),
  reply: shareSchema,
} satisfies Operation;

export const READ_SHARE = {
  name: 'scan.read_share',
  topic: TOPICS.scanRequests,
  request: byId,
  reply: shareSchema,
} satisfies Operation;

export const LIST_SHARES = {
  name: 'scan.list_shares',
  topic: TOPICS.scanRequests,
  request: makerSchema.concat(pageSchema),
  reply: object({ items: sharesSchema }),
} satisfies Operation;

export const REVOKE_SHARE = {
  name: 'scan.revoke_share',
  topic: TOPICS.scanRequests,
  request: makerSchema.concat(byId),
  reply: object({}),
} satisfies Operation;
