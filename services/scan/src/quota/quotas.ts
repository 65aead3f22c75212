import type { QuotaChange, QuotaLimits } from '@scamsieve/contracts/admin/quotas';
import type { Sql } from '@scamsieve/platform/database/database';
import type { Log } from '@scamsieve/platform/log';
import type { OnStop } from '@scamsieve/platform/process/lifecycle';
import { Recurring } from '@scamsieve/platform/process/recurring';
import type { ScanSettings } from '../settings.ts';

const RELOAD_MS = 2000;

/** The limits in force: the environment's, but for those that an admin has changed. */
export class Quotas {
  current: QuotaLimits;
  private version = 0;

  private constructor(
    private readonly sql: Sql,
    readonly defaults: QuotaLimits,
  ) {
    this.current = defaults;
  }

  static async follow(sql: Sql, settings: ScanSettings, log: Log, onStop: OnStop): Promise<Quotas> {
    const quotas = new Quotas(sql, {
      guestScans: settings.GUEST_SCAN_LIMIT,
      guestAddressDaily: settings.GUEST_ADDRESS_DAILY_LIMIT,
      freeDaily: settings.FREE_DAILY_SCAN_LIMIT,
    });
    await quotas.reload();
    const reloading = new Recurring('Reading the quotas', RELOAD_MS, () => quotas.reload(), log);
    onStop(() => reloading.stop());
    return quotas;
  }

  async reload(): Promise<void> {
    const [stored] = await this.sql.query<{ version: number; limits: QuotaChange }>(
      'SELECT version, limits FROM scan.quota_changes',
    );
    // Two readings can overtake each other.
    if (!stored || stored.version < this.version) return;
    this.version = stored.version;
    this.current = { ...this.defaults, ...stored.limits };
  }
}
