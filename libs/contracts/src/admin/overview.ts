import { array, number, object, string, type InferType } from 'yup';
import { choiceField, timeField, tokenField } from '../fields.ts';
import { dailySchema } from '../live/picture.ts';
import { pageSchema } from '../paging.ts';
import { feedbackTallySchema } from '../reports/feedback.ts';
import { historyQuerySchema } from '../scan/history.ts';
import { scanResultSchema } from '../scan/result.ts';
import { CONTENT_TYPES, RISK_LEVELS } from '../scan/vocabulary.ts';

/** The most scans that one request looks through for matches. */
export const SCAN_SEARCH_WINDOW = 10_000;
/** Names the response header with the `cursor` of the next page. */
export const NEXT_CURSOR_HEADER = 'next-cursor';

const UNTIL_MESSAGE = 'until must be a date such as 2027-01-31.';
const isDate = (text: string): boolean =>
  /^2\d{3}-\d\d-\d\d$/u.test(text) && (new Date(text).toJSON() as string | null)?.startsWith(text) === true;

export const adminScanQuerySchema = pageSchema
  .pick(['search', 'limit'])
  .concat(historyQuerySchema.pick(['cursor']))
  .shape({
    riskLevel: choiceField(RISK_LEVELS),
    contentType: choiceField(CONTENT_TYPES),
    until: tokenField(UNTIL_MESSAGE)
      .test('date', UNTIL_MESSAGE, (text) => text === undefined || isDate(text))
      .meta({ description: 'The last day to list, in UTC.', format: 'date' }),
  });

const adminScanSchema = scanResultSchema
  .pick(['id', 'contentType', 'riskLevel', 'score', 'scamType', 'scamKind', 'language', 'engineVersion'])
  .shape({
    content: string().defined().meta({ description: 'A redacted excerpt.' }),
    confidence: number().integer().required().meta({ description: 'A percentage.' }),
    signalIds: array(string().required()).required(),
    createdAt: timeField().required(),
  });
export const adminScansSchema = array(adminScanSchema.required()).required();

const count = number().integer().required();
const reportCount = number().integer().nullable().defined().meta({ description: 'Null while it cannot be read.' });

export const scanStatsSchema = object({
  totalScans: count,
  scansThisWeek: count.meta({ description: 'Today and the six days before, in UTC.' }),
  highRiskDetections: count,
  activeUsers: object({ today: count, week: count, month: count })
    .required()
    .meta({ description: 'Accounts that scanned in the last 1, 7 and 30 days.' }),
  daily: dailySchema,
  recentHighRisk: adminScansSchema,
});

export const adminStatsSchema = scanStatsSchema.shape({
  totalReports: reportCount,
  reportsThisWeek: reportCount,
  pendingCampaigns: reportCount,
  openAppeals: reportCount,
  feedback: feedbackTallySchema.nullable().defined(),
});

export type AdminScan = InferType<typeof adminScanSchema>;
export type AdminScanQuery = InferType<typeof adminScanQuerySchema>;
export type ScanStats = InferType<typeof scanStatsSchema>;
export type AdminStats = InferType<typeof adminStatsSchema>;
