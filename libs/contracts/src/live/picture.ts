import { array, number, object, string, type InferType } from 'yup';
import { timeField } from '../fields.ts';
import { scanResultSchema } from '../scan/result.ts';
import { TREND_PERIODS } from './periods.ts';

const count = number().integer().required();

export const dailySchema = array(
  object({ day: string().required().meta({ format: 'date' }), low: count, medium: count, high: count }).required(),
)
  .required()
  .meta({ description: 'Scans by risk for each day in UTC, oldest first.' });

const rankingSchema = array(object({ name: string().required(), count }).required())
  .required()
  .meta({ description: 'High-risk scans, most first.' });

/** Holds no text of the scan, and not its id. */
const detectionSchema = scanResultSchema.pick(['contentType', 'scamKind']).shape({
  at: timeField().required(),
  brand: string().nullable().defined().meta({ description: "A name from the engine's own table." }),
  country: string().nullable().defined().meta({ description: 'Where it was checked, as an ISO 3166-1 code.' }),
});

export const livePictureSchema = object({
  totalScans: count,
  totalThreats: count,
  scansToday: count,
  threatsToday: count,
  countries: rankingSchema.meta({ description: 'High-risk scans of the last seven days, where the country is known.' }),
  latest: array(detectionSchema.required()).required().meta({ description: 'High-risk scans, newest first.' }),
});

const DAYS_MESSAGE = `days must be one of: ${TREND_PERIODS.join(', ')}.`;
export const trendsQuerySchema = object({
  days: number().typeError(DAYS_MESSAGE).oneOf<number>(TREND_PERIODS, DAYS_MESSAGE).defined().default(30),
});

export const trendsSchema = object({
  daily: dailySchema,
  kinds: rankingSchema,
  brands: rankingSchema,
  countries: rankingSchema,
  contentTypes: rankingSchema,
});

export type Daily = InferType<typeof dailySchema>;
export type Ranking = InferType<typeof rankingSchema>;
export type Detection = InferType<typeof detectionSchema>;
export type LivePicture = InferType<typeof livePictureSchema>;
export type Trends = InferType<typeof trendsSchema>;
