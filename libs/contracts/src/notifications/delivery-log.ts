import { array, boolean, object, string, type InferType } from 'yup';
import { byAdmin } from '../admin/audit.ts';
import { emptySchema } from '../auth/callers.ts';
import { choiceField, idField, timeField } from '../fields.ts';
import { operationsOf } from '../messages.ts';
import { pageSchema } from '../paging.ts';
import { TOPICS } from '../topics.ts';
import { DELIVERY_STATUSES, deliverySchema } from './operations.ts';

const operation = operationsOf('notifications', TOPICS.notificationRequests);

const loggedDeliverySchema = deliverySchema.shape({
  account: string().nullable().defined().meta({ description: 'The present address of the account that it concerns.' }),
  lastFailure: string().nullable().defined().meta({ description: 'A code, such as `smtp_550`.' }),
  nextAttemptAt: timeField().nullable().defined().meta({ description: 'Set while it waits after a failure.' }),
  canRetry: boolean().required(),
});

export const deliveryLogSchema = array(loggedDeliverySchema.required()).required();
export const deliveryQuerySchema = pageSchema.shape({ status: choiceField(DELIVERY_STATUSES) });
export const deliveryAddressSchema = object({ id: idField() });

export const LIST_DELIVERIES = operation('list_deliveries', deliveryQuerySchema, object({ items: deliveryLogSchema }));
export const RETRY_DELIVERY = operation('retry_delivery', byAdmin(deliveryAddressSchema), emptySchema);

export type LoggedDelivery = InferType<typeof loggedDeliverySchema>;
