import { Controller, Get, Req, Res } from '@nestjs/common';
import { LIST_SCANS, READ_SCAN_STATS } from '@scamsieve/contracts/admin/operations';
import {
  adminScanQuerySchema,
  adminScansSchema,
  adminStatsSchema,
  NEXT_CURSOR_HEADER,
  type AdminScan,
  type AdminStats,
} from '@scamsieve/contracts/admin/overview';
import { parse } from '@scamsieve/contracts/parse';
import { COUNT_REPORTS, TALLY_FEEDBACK } from '@scamsieve/contracts/reports/operations';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';
import { askBriefly } from './ask-briefly.ts';

const NO_REPORT_COUNTS = { totalReports: null, reportsThisWeek: null, pendingCampaigns: null, openAppeals: null };

@Controller('api/admin')
export class OverviewController {
  constructor(private readonly services: Services) {}

  @Get('stats')
  @Describe('The figures of the admin overview', { access: 'admin', reply: adminStatsSchema })
  async stats(@Req() { id }: FastifyRequest): Promise<AdminStats> {
    const [scans, reports, feedback] = await Promise.all([
      this.services.send(READ_SCAN_STATS, {}, id),
      askBriefly(this.services, COUNT_REPORTS, id),
      askBriefly(this.services, TALLY_FEEDBACK, id),
    ]);
    return { ...scans, ...(reports ?? NO_REPORT_COUNTS), feedback };
  }

  @Get('scans')
  @Describe("Everyone's scans, newest first; the Next-Cursor header leads to more", {
    access: 'admin',
    query: adminScanQuerySchema,
    reply: adminScansSchema,
    errors: [400],
  })
  async scans(
    @Req() { query, id }: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<AdminScan[]> {
    const { items, nextCursor } = await this.services.send(LIST_SCANS, parse(adminScanQuerySchema, query), id);
    if (nextCursor) reply.header(NEXT_CURSOR_HEADER, nextCursor);
    return items;
  }
}
