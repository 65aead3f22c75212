import { writeFileSync } from 'node:fs';
import { fingerprintSources, STAMP_FILE } from './fingerprint.ts';

writeFileSync(
  STAMP_FILE,
  `// Written by \`npm run engine:stamp\`. A test fails when it no longer matches the sources.
export const RULES_FINGERPRINT = '${fingerprintSources()}';
`,
);
