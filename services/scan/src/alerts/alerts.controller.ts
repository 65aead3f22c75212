import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import type { AlertScan } from '@scamsieve/contracts/alerts/facts';
import { READ_ALERT_SCAN } from '@scamsieve/contracts/alerts/operations';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { ProblemError } from '@scamsieve/contracts/problems';
import { Database } from '@scamsieve/platform/database/database';
import type { RequestContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { SharePreviews } from '../shares/share-previews.ts';

// As with a share, a guest's scan belongs to whoever has its id: they may have signed in since.
const SCAN = `
  SELECT json_strip_nulls(json_build_object(
    'id', id, 'version', version, 'contentType', content_type, 'excerpt', excerpt, 'riskLevel', risk_level,
    'scamKind', scam_kind, 'brand', brand, 'signalIds', signal_ids, 'scannedAt', created_at
  )) AS scan
  FROM scan.scans WHERE id = $1 AND (user_id IS NULL OR user_id = $2)`;

@Controller()
export class AlertsController {
  constructor(
    private readonly database: Database,
    private readonly previews: SharePreviews,
  ) {}

  @Handles(READ_ALERT_SCAN)
  async read(
    @Payload() request: RequestOf<typeof READ_ALERT_SCAN>,
    @Ctx() { deadline }: RequestContext,
  ): Promise<AlertScan> {
    const [found] = await this.database.query<{ scan: AlertScan }>(SCAN, [request.scanId, request.userId]);
    if (!found) throw new ProblemError('not_found', 'This server holds no such scan of yours.');
    if (!request.content) return found.scan;
    const { language, redFlags } = (await this.previews.of(request, deadline)).result;
    return { ...found.scan, reasons: { language, texts: redFlags } };
  }
}
