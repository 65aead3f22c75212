// Written by `npm run engine:stamp`. A test fails when it no longer matches the sources.
export const RULES_FINGERPRINT = '90c2eabf3a9f';
