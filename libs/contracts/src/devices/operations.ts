import { object, string } from 'yup';
import { authOperation, emptySchema, fromVisitor, signedIn } from '../auth/callers.ts';
import { byIdSchema } from '../auth/operations.ts';
import { checkupReportSchema } from '../checkup/report.ts';
import {
  deviceListSchema,
  deviceStatusSchema,
  pairedDeviceSchema,
  pairingCodeSchema,
  pairingSchema,
} from './devices.ts';

const me = signedIn(emptySchema);
const byToken = object({ token: string().required() });

export const LIST_DEVICES = authOperation('list_devices', me, deviceListSchema);
export const START_PAIRING = authOperation('start_pairing', me, pairingCodeSchema);
export const REMOVE_DEVICE = authOperation('remove_device', signedIn(byIdSchema), emptySchema);

export const PAIR_DEVICE = authOperation('pair_device', fromVisitor(pairingSchema), pairedDeviceSchema);
export const READ_DEVICE = authOperation('read_device', byToken, deviceStatusSchema);
export const UNPAIR_DEVICE = authOperation('unpair_device', byToken, emptySchema);

export const MAIL_CHECKUP = authOperation('mail_checkup', signedIn(checkupReportSchema), emptySchema);
