import { brandingOf, type Branding, type BrandingMessage, type LogoType } from '@scamsieve/contracts/admin/branding';
import { DEFAULT_BRANDING } from '@scamsieve/contracts/admin/default-branding';
import { TOPICS } from '@scamsieve/contracts/topics';
import type { Broker } from '@scamsieve/platform/broker/broker';
import type { Sql } from '@scamsieve/platform/database/database';
import type { Log } from '@scamsieve/platform/log';
import { Recurring } from '@scamsieve/platform/process/recurring';

const CHECK_MS = 10_000;

export async function readBranding(sql: Sql): Promise<Branding> {
  const [stored] = await sql.query<{ version: number; name: string; logo: LogoType | null }>(
    'SELECT version, coalesce(name, $1) AS name, logo_type AS logo FROM auth.branding',
    [DEFAULT_BRANDING.name],
  );
  return stored ? brandingOf(stored) : DEFAULT_BRANDING;
}

/** Tells the gateways. Each replica publishes each version that it sees, so the last message is the latest. */
export class BrandingAnnouncer extends Recurring {
  constructor(sql: Sql, broker: Broker, log: Log) {
    let announced = -1;
    const announce = async (): Promise<void> => {
      const [stored] = await sql.query<{ version: number; name: string; type: LogoType; file: Buffer | null }>(
        'SELECT version, coalesce(name, $2) AS name, logo_type AS type, logo AS file FROM auth.branding WHERE version <> $1',
        [announced, DEFAULT_BRANDING.name],
      );
      if (!stored) return;
      const { version, name, type, file } = stored;
      const message: BrandingMessage = {
        version,
        name,
        ...(file && { logo: { type, base64: file.toString('base64') } }),
      };
      await broker.publish({
        topic: TOPICS.branding.name,
        key: 'branding',
        value: Buffer.from(JSON.stringify(message)),
      });
      announced = version;
    };
    super('Announcing the branding', CHECK_MS, announce, log);
  }
}
