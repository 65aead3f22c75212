import { Inject, Injectable } from '@nestjs/common';
import { isOwnListSignal } from '@scamsieve/contracts/history/limits';
import { matchLanguage } from '@scamsieve/contracts/languages';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { ProblemError } from '@scamsieve/contracts/problems';
import { findContentProblem } from '@scamsieve/contracts/scan/content';
import type { PREVIEW_SHARE } from '@scamsieve/contracts/shares/operations';
import type { SharePreview } from '@scamsieve/contracts/shares/share';
import { redactExcerpt } from '@scamsieve/engine/redact';
import { Database } from '@scamsieve/platform/database/database';
import { SETTINGS, type ScanSettings } from '../settings.ts';
import { Verdicts } from '../verdicts/verdicts.ts';
import { shorten, toSharedResult, type StoredVerdict } from './shared-result.ts';

const DAY_MS = 86_400_000;

// Nothing is stored about a guest, so a guest's scan belongs to whoever has its id.
const SCAN = `
  SELECT content_type AS "contentType", excerpt, risk_level AS "riskLevel", confidence, scam_type AS "scamType",
    scam_kind AS "scamKind", signal_ids AS "signalIds", language, created_at AS "scannedAt"
  FROM scan.scans WHERE id = $1 AND (user_id IS NULL OR user_id = $2)`;

type StoredScan = StoredVerdict & { excerpt: string; language: string; scannedAt: Date };

/** Says what a share of a stored scan would show. */
@Injectable()
export class SharePreviews {
  constructor(
    private readonly database: Database,
    private readonly verdicts: Verdicts,
    @Inject(SETTINGS) private readonly settings: ScanSettings,
  ) {}

  /** `forOthers` is set when someone other than the scan's owner will read it. */
  async of(request: RequestOf<typeof PREVIEW_SHARE>, deadline: number, forOthers = false): Promise<SharePreview> {
    const { scanId, userId, content, country, answers, mail } = request;
    const [scan] = await this.database.query<StoredScan>(SCAN, [scanId, userId]);
    if (!scan) throw new ProblemError('not_found', 'This server holds no such scan of yours.');
    // Otherwise anyone could publish the verdict of their choice under this site's name.
    if (forOthers && scan.signalIds.some(isOwnListSignal))
      throw new ProblemError('not_shareable', 'Your own lists had a say in this result, so it cannot be shared.');
    const { contentType, excerpt } = scan;
    const language = matchLanguage(request.language ?? scan.language);
    const isSame =
      content && !findContentProblem(content, contentType) && redactExcerpt(content, contentType) === excerpt;
    const again = isSame
      ? await this.verdicts.judge({ content, contentType, language, country, answers, mail }, deadline)
      : undefined;
    return {
      type: contentType,
      content: shorten(excerpt),
      result: toSharedResult(scan, language, again),
      timestamp: scan.scannedAt.toISOString(),
      expiresAt: new Date(Date.now() + this.settings.SHARE_LIFETIME_DAYS * DAY_MS).toISOString(),
    };
  }
}
