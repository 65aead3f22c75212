// Written by `npm run engine:stamp`. A test fails when it no longer matches the sources.
export const RULES_FINGERPRINT = '0cf6d13c84af';
