import { Controller } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { LIST_SCANS, READ_LIVE_PICTURE, READ_SCAN_STATS, READ_TRENDS } from '@scamsieve/contracts/admin/operations';
import type { AdminScanQuery, ScanStats } from '@scamsieve/contracts/admin/overview';
import type { Detection, LivePicture, Trends } from '@scamsieve/contracts/live/picture';
import type { ReplyOf, RequestOf } from '@scamsieve/contracts/messages';
import { Database } from '@scamsieve/platform/database/database';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { listScans } from '../scans/list-scans.ts';
import { countScans, readActiveUsers, readDaily, readRanking, readTotals } from './tallies.ts';

const WEEK = 7;
const CHART_DAYS = 30;
const RECENT_THREATS = 5;
const TOP = 10;

const LATEST = `
  SELECT date_trunc('second', created_at) AS at, content_type AS "contentType", scam_kind AS "scamKind", brand,
    checked_in AS country
  FROM scan.scans WHERE risk_level = 'high' ORDER BY created_at DESC LIMIT ${RECENT_THREATS}`;

/** The figures of the admin dashboard and of the public pages. None of them counts the scans themselves. */
@Controller()
export class TalliesController {
  constructor(private readonly database: Database) {}

  @Handles(READ_SCAN_STATS)
  async stats(): Promise<ScanStats> {
    const totals = await readTotals(this.database);
    const daily = await readDaily(this.database, CHART_DAYS);
    return {
      totalScans: totals.scans,
      scansThisWeek: countScans(daily.slice(-WEEK)),
      highRiskDetections: totals.threats,
      activeUsers: await readActiveUsers(this.database),
      daily,
      recentHighRisk: (await listScans(this.database, { riskLevel: 'high', limit: RECENT_THREATS })).items,
    };
  }

  @Handles(LIST_SCANS)
  scans(@Payload() query: AdminScanQuery): Promise<ReplyOf<typeof LIST_SCANS>> {
    return listScans(this.database, query);
  }

  @Handles(READ_LIVE_PICTURE)
  async live(): Promise<LivePicture> {
    const today = await readDaily(this.database, 1);
    const totals = await readTotals(this.database);
    return {
      totalScans: totals.scans,
      totalThreats: totals.threats,
      scansToday: countScans(today),
      threatsToday: today[0]?.high ?? 0,
      countries: await readRanking(this.database, 'country', WEEK),
      latest: await this.database.query<Detection>(LATEST),
    };
  }

  @Handles(READ_TRENDS)
  async trends(@Payload() { days }: RequestOf<typeof READ_TRENDS>): Promise<Trends> {
    return {
      daily: await readDaily(this.database, days),
      kinds: await readRanking(this.database, 'kind', days, TOP),
      brands: await readRanking(this.database, 'brand', days, TOP),
      countries: await readRanking(this.database, 'country', days, TOP),
      contentTypes: await readRanking(this.database, 'contentType', days),
    };
  }
}
