import { Controller } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { READ_QUOTAS, SET_QUOTAS } from '@scamsieve/contracts/admin/operations';
import type { QuotaSettings } from '@scamsieve/contracts/admin/quotas';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { Database } from '@scamsieve/platform/database/database';
import { audit } from '@scamsieve/platform/events/audit';
import { Outbox } from '@scamsieve/platform/events/outbox';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { Quotas } from './quotas.ts';

// A repeat changes nothing, and so is not audited again.
const CHANGE = `
  WITH changed AS (UPDATE scan.quota_changes SET limits = $1, version = version + 1 WHERE limits <> $1 RETURNING 1)
  SELECT FROM changed`;

@Controller()
export class QuotasController {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly quotas: Quotas,
  ) {}

  @Handles(READ_QUOTAS)
  async read(): Promise<QuotaSettings> {
    await this.quotas.reload();
    return { current: this.quotas.current, defaults: this.quotas.defaults };
  }

  @Handles(SET_QUOTAS)
  async set(@Payload() { adminId, ...limits }: RequestOf<typeof SET_QUOTAS>): Promise<QuotaSettings> {
    await this.database.transaction(async (sql) => {
      if ((await sql.query(CHANGE, [JSON.stringify(limits)])).length === 0) return;
      const detail = { ...this.quotas.defaults, ...limits };
      await audit(this.outbox, sql, { adminId, action: 'quotas.changed', target: '', detail });
    });
    return this.read();
  }
}
