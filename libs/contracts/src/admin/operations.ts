import { object, string } from 'yup';
import { authOperation } from '../auth/callers.ts';
import { livePictureSchema, trendsQuerySchema, trendsSchema } from '../live/picture.ts';
import { operationsOf } from '../messages.ts';
import { pageSchema } from '../paging.ts';
import { TOPICS } from '../topics.ts';
import { auditLogSchema, byAdmin } from './audit.ts';
import { brandingChangeSchema, brandingSchema } from './branding.ts';
import { adminScanQuerySchema, adminScansSchema, scanStatsSchema } from './overview.ts';
import { quotaChangeSchema, quotasSchema } from './quotas.ts';
import { managedUsersSchema } from './users.ts';

const nothing = object({});

const scanOperation = operationsOf('scan', TOPICS.scanRequests);

export const READ_SCAN_STATS = scanOperation('read_stats', nothing, scanStatsSchema);
export const LIST_SCANS = scanOperation(
  'list_scans',
  adminScanQuerySchema,
  object({ items: adminScansSchema, nextCursor: string().nullable().defined() }),
);
export const READ_QUOTAS = scanOperation('read_quotas', nothing, quotasSchema);
export const SET_QUOTAS = scanOperation('set_quotas', byAdmin(quotaChangeSchema), quotasSchema);
export const READ_LIVE_PICTURE = scanOperation('read_live_picture', nothing, livePictureSchema);
export const READ_TRENDS = scanOperation('read_trends', trendsQuerySchema, trendsSchema);

export const LIST_USERS = authOperation('list_users', pageSchema, object({ items: managedUsersSchema }));
export const READ_AUDIT_LOG = authOperation('read_audit_log', pageSchema, object({ items: auditLogSchema }));
export const CHANGE_BRANDING = authOperation('change_branding', byAdmin(brandingChangeSchema), brandingSchema);
