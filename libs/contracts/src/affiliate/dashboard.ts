import { array, number, object, string, type InferType } from 'yup';
import { timeField } from '../fields.ts';
import { balanceSchema, receiptSchema } from './partners.ts';

export const CHART_DAYS = 30;

const count = number().integer().required();

const activitySchema = object({
  type: string()
    .oneOf(['click', 'conversion', 'refund', 'payout'] as const)
    .required(),
  details: string().required(),
  date: timeField().required(),
  value: number().optional().meta({ description: 'In dollars. Below zero for a refund.' }),
  clicks: number().integer().optional().meta({ description: "A day's clicks are one entry." }),
});

const daySchema = object({ day: string().required(), clicks: count, signUps: count });

export const dashboardSchema = object({
  partner: receiptSchema
    .shape({
      totalClicks: count,
      totalConversions: count.meta({ description: 'Referred accounts that have paid, and not had all of it back.' }),
      totalEarnings: number().required().meta({ description: 'In dollars, less refunds.' }),
    })
    .nullable()
    .defined()
    .meta({ description: 'Null for someone who has not applied.' }),
  stats: balanceSchema
    .shape({
      conversionRate: number().required().meta({ description: 'Conversions per 100 clicks, to one decimal.' }),
      signUps: count,
    })
    .required(),
  recentActivity: array(activitySchema.required()).required(),
  daily: array(daySchema.required())
    .required()
    .meta({ description: `The last ${CHART_DAYS} days in UTC, oldest first.` }),
  refundDays: count.meta({ description: 'How long after a payment its commission is owed.' }),
});

export type Activity = InferType<typeof activitySchema>;
export type Dashboard = InferType<typeof dashboardSchema>;
