export const PLAN_NAMES = { pro: 'Pro', family: 'Family' } as const;
