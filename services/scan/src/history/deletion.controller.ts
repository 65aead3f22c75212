import { Controller } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { CLEAR_HISTORY, DELETE_SCAN } from '@scamsieve/contracts/history/operations';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { ProblemError } from '@scamsieve/contracts/problems';
import { Database } from '@scamsieve/platform/database/database';
import { sweep } from '@scamsieve/platform/database/sweep';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { counterPrefixOf } from '../quota/allowances.ts';

// The receipt lets a retry succeed as the first try did. It has the user's prefix, and so is erased with them.
const DELETE_ONE = `
  WITH deleted AS (DELETE FROM scan.scans WHERE user_id = $1 AND id = $2 RETURNING id),
  revoked AS (DELETE FROM scan.shares WHERE user_id = $1 AND scan_id IN (SELECT id FROM deleted))
  INSERT INTO scan.quota_counters SELECT $3, 1, now() + interval '1 hour' FROM deleted ON CONFLICT DO NOTHING`;

const UNTIL = "user_id = $1 AND date_trunc('milliseconds', created_at) <= $2";

/** A scan takes its labels and shares with it. What it was charged, tallied and earned is kept elsewhere, and stays. */
@Controller()
export class DeletionController {
  constructor(private readonly database: Database) {}

  @Handles(DELETE_SCAN)
  async delete(@Payload() { userId, id }: RequestOf<typeof DELETE_SCAN>): Promise<object> {
    const receipt = `${counterPrefixOf(userId)}deleted:${id}`;
    await this.database.query(DELETE_ONE, [userId, id, receipt]);
    const receipts = await this.database.query('SELECT FROM scan.quota_counters WHERE key = $1', [receipt]);
    if (receipts.length === 0) throw new ProblemError('not_found', 'Your history holds no scan with this id.');
    return {};
  }

  @Handles(CLEAR_HISTORY)
  async clear(@Payload() { userId, until }: RequestOf<typeof CLEAR_HISTORY>): Promise<object> {
    const parameters = [userId, new Date(until)];
    // Shares first: if this breaks off, none is left public without its scan.
    const isOfCleared = `user_id = $1 AND EXISTS (SELECT FROM scan.scans WHERE id = scan_id AND ${UNTIL})`;
    await sweep(this.database, 'scan.shares', isOfCleared, parameters);
    await sweep(this.database, 'scan.scans', UNTIL, parameters);
    return {};
  }
}
