import { EXPORT_CONTRIBUTIONS } from '@scamsieve/contracts/reports/operations';
import type { Services } from '../services.ts';

const limit = 50;

/** A user's reports and feedback, for their export. */
export async function readContributions(
  services: Services,
  userId: string,
  requestId: string,
): Promise<Record<'reports' | 'feedback', object[]>> {
  const [reports, feedback]: [object[], object[]] = [[], []];
  for (let offset = 0; Math.max(reports.length, feedback.length) === offset; offset += limit) {
    const page = await services.send(EXPORT_CONTRIBUTIONS, { userId, offset, limit }, requestId);
    reports.push(...page.reports);
    feedback.push(...page.feedback);
  }
  return { reports, feedback };
}
