import { object, string } from 'yup';
import type { EventType } from '../messages.ts';
import { TOPICS } from '../topics.ts';

/** Every service erases what it holds about this user. Keyed by the user's id. */
export const USER_DELETED = {
  name: 'auth.user_deleted',
  topic: TOPICS.authEvents,
  data: object({ userId: string().required() }),
} satisfies EventType;

/** A mail or text message to send. `sealed` is a `Notice` as JSON, sealed for the notifications service, in base64. */
export const NOTICE_REQUESTED = {
  name: 'auth.notice_requested',
  topic: TOPICS.authEvents,
  data: object({ userId: string().required(), sealed: string().required() }),
} satisfies EventType;
