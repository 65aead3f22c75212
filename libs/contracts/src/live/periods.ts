/** The numbers of days for which trends are given. */
export const TREND_PERIODS = [7, 30, 90] as const;
