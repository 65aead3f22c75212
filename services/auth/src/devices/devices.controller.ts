import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import type { Actor } from '@scamsieve/contracts/auth/callers';
import {
  DEVICE_TOKEN_PREFIX,
  PAIRING_MINUTES,
  type DeviceList,
  type DeviceStatus,
  type PairedDevice,
  type PairingCode,
} from '@scamsieve/contracts/devices/devices';
import {
  LIST_DEVICES,
  MAIL_CHECKUP,
  PAIR_DEVICE,
  READ_DEVICE,
  REMOVE_DEVICE,
  START_PAIRING,
  UNPAIR_DEVICE,
} from '@scamsieve/contracts/devices/operations';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { ProblemError } from '@scamsieve/contracts/problems';
import { Database } from '@scamsieve/platform/database/database';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { randomInt } from 'node:crypto';
import { Notices } from '../mail/notices.ts';
import { Attempts, QUARTER_HOUR } from '../requests/attempts.ts';
import { Writes } from '../requests/writes.ts';
import { digest, randomToken, Secrets } from '../secrets.ts';
import { lockActor } from '../sessions/session-rows.ts';
import { describeDevice } from '../sessions/sessions.ts';
import { lockAccount } from '../users/accounts.ts';
import { Devices } from './devices.ts';

const CODE_CHARACTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const MOST_WRONG_CODES = 10;

const SAVE_CODE = `
  INSERT INTO auth.pairing_codes VALUES ($1, $2, now() + make_interval(mins => ${PAIRING_MINUTES}))
  ON CONFLICT (user_id) DO UPDATE SET code_hash = $2, expires_at = excluded.expires_at
  RETURNING expires_at AS "expiresAt"`;
const FIND_CODE = 'SELECT user_id AS "userId" FROM auth.pairing_codes WHERE code_hash = $1 AND expires_at > now()';

const FIND_DEVICE = `
  WITH seen AS (UPDATE auth.devices SET seen_at = now() WHERE token_hash = $1 AND seen_at < now() - interval '1 hour')
  SELECT id, user_id AS "userId" FROM auth.devices WHERE token_hash = $1`;

const fiveCharacters = (): string =>
  Array.from({ length: 5 }, () => CODE_CHARACTERS[randomInt(CODE_CHARACTERS.length)]).join('');

const wrongCode = (): ProblemError => new ProblemError('wrong_code', 'This pairing code is wrong, used or expired.');

@Controller()
export class DevicesController {
  constructor(
    private readonly database: Database,
    private readonly writes: Writes,
    private readonly devices: Devices,
    private readonly attempts: Attempts,
    private readonly secrets: Secrets,
    private readonly notices: Notices,
  ) {}

  @Handles(LIST_DEVICES)
  list(@Payload() { userId }: Actor): Promise<DeviceList> {
    return this.devices.list(this.database, userId);
  }

  @Handles(START_PAIRING)
  startPairing(@Payload() actor: Actor, @Ctx() context: HandlerContext): Promise<PairingCode> {
    return this.writes.once(context, async (sql) => {
      const { id } = await lockActor(sql, actor);
      await this.devices.requirePlace(sql, id);
      const halves = [fiveCharacters(), fiveCharacters()];
      const [saved] = await sql.query<PairingCode>(SAVE_CODE, [id, this.secrets.sign('pairing', halves.join(''))]);
      return { ...(saved as PairingCode), code: halves.join('-') };
    });
  }

  @Handles(PAIR_DEVICE)
  async pair(@Payload() command: RequestOf<typeof PAIR_DEVICE>, @Ctx() context: HandlerContext): Promise<PairedDevice> {
    const codeHash = this.secrets.sign('pairing', command.code);
    const limit = { of: ['pairing', command.network], most: MOST_WRONG_CODES, seconds: QUARTER_HOUR };
    const [found] = await this.database.query<{ userId: string }>(FIND_CODE, [codeHash]);
    await this.attempts.guess([limit], () => found !== undefined);
    if (!found) throw wrongCode();
    return this.writes.once(context, async (sql) => {
      const { id } = await lockAccount(sql, found.userId);
      if ((await sql.query(FIND_CODE, [codeHash])).length === 0) throw wrongCode();
      await this.devices.requirePlace(sql, id);
      const token = DEVICE_TOKEN_PREFIX + randomToken();
      await sql.query('DELETE FROM auth.pairing_codes WHERE user_id = $1', [id]);
      await sql.query('INSERT INTO auth.devices (user_id, name, token_hash) VALUES ($1, $2, $3)', [
        id,
        describeDevice(command.userAgent),
        digest(token),
      ]);
      return { token, protection: 'on' as const };
    });
  }

  @Handles(READ_DEVICE)
  async read(@Payload() { token }: RequestOf<typeof READ_DEVICE>): Promise<DeviceStatus> {
    const [found] = await this.database.query<{ id: string; userId: string }>(FIND_DEVICE, [digest(token)]);
    const device =
      found && (await this.devices.list(this.database, found.userId)).items.find(({ id }) => id === found.id);
    if (!device) throw new ProblemError('device_unknown', 'This device is not paired, or has been removed.');
    return { protection: device.protection };
  }

  @Handles(UNPAIR_DEVICE)
  async unpair(@Payload() { token }: RequestOf<typeof UNPAIR_DEVICE>): Promise<object> {
    await this.database.query('DELETE FROM auth.devices WHERE token_hash = $1', [digest(token)]);
    return {};
  }

  @Handles(REMOVE_DEVICE)
  remove(@Payload() command: RequestOf<typeof REMOVE_DEVICE>, @Ctx() context: HandlerContext): Promise<object> {
    return this.writes.once(context, async (sql) => {
      const { id: userId } = await lockActor(sql, command);
      const removed = await sql.query(
        'WITH removed AS (DELETE FROM auth.devices WHERE id = $1 AND user_id = $2 RETURNING id) SELECT * FROM removed',
        [command.id, userId],
      );
      if (removed.length === 0) throw new ProblemError('not_found', 'You have no such device.');
      return {};
    });
  }

  @Handles(MAIL_CHECKUP)
  mailCheckup(@Payload() command: RequestOf<typeof MAIL_CHECKUP>, @Ctx() context: HandlerContext): Promise<object> {
    return this.writes.once(context, async (sql) => {
      const account = await lockActor(sql, command);
      if (!account.emailVerified) throw new ProblemError('email_not_verified', 'Confirm your email address first.');
      const refusal = await this.notices.send(sql, account, account.email, {
        template: 'checkup_report',
        link: `${command.origin}/#checkup`,
        findings: command.findings,
      });
      if (refusal) throw refusal;
      return {};
    });
  }
}
