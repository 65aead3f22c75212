// Written by `npm run engine:stamp`.
export const RULES_FINGERPRINT = '000000000000';
