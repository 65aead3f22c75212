import { StartupError } from '@scamsieve/platform/settings';
import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { Reader, type CountryResponse } from 'mmdb-lib';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { isIP } from 'node:net';
import { withoutPort } from '../http/networks.ts';
import type { GatewaySettings } from '../settings.ts';

const BUNDLED = '@ip-location-db/geo-whois-asn-country-mmdb/geo-whois-asn-country.mmdb';
/** Proxies say XX or ZZ for "unknown", and registries EU or AP for a whole region. */
const COUNTRY = /^(?!XX|ZZ|EU|AP)[A-Z]{2}$/u;

/** The bundled database has `country_code`; MaxMind's and DB-IP's have `country.iso_code`. */
type Entry = CountryResponse & { country_code?: string };

/** Finds a caller's country without asking anyone. The address goes no further. */
export class Countries {
  private constructor(
    private readonly database: Reader<Entry>,
    private readonly header: string | undefined,
  ) {}

  static async open(settings: Pick<GatewaySettings, 'COUNTRY_DATABASE' | 'COUNTRY_HEADER'>): Promise<Countries> {
    try {
      const file = await readFile(settings.COUNTRY_DATABASE ?? createRequire(import.meta.url).resolve(BUNDLED));
      return new Countries(new Reader<Entry>(file), settings.COUNTRY_HEADER?.toLowerCase());
    } catch (error) {
      throw new StartupError(`COUNTRY_DATABASE must be a readable .mmdb file: ${(error as Error).message}`);
    }
  }

  of(request: Pick<FastifyRequest, 'headers' | 'ip' | 'ips'>): string | undefined {
    // `ips` goes past the connection's own address only when that is a trusted proxy's.
    const told = this.header && (request.ips?.length ?? 0) > 1 ? request.headers[this.header] : undefined;
    const country = (typeof told === 'string' ? told : this.lookUp(request.ip))?.toUpperCase();
    return country && COUNTRY.test(country) ? country : undefined;
  }

  private lookUp(given = ''): string | undefined {
    const address = withoutPort(given).replace(/^::ffff:(?=\d+\.)/iu, '');
    const version = isIP(address);
    if (version === 0 || version > this.database.metadata.ipVersion) return undefined;
    const entry = this.database.get(address);
    // Registries give private and reserved ranges their own country.
    if (!entry || !ipaddr.isValid(address) || ipaddr.parse(address).range() !== 'unicast') return undefined;
    return entry.country_code ?? entry.country?.iso_code;
  }
}
