import type { Verdict } from '@scamsieve/contracts/scan/result';
import { readMail } from '@scamsieve/engine/mail/reading/read-mail';
import { loadEngine } from '@scamsieve/scan/verdicts/load-engine';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { variantsOf } from './mail-variants.ts';

const { data } = parseArgs({ options: { data: { type: 'string' } } }).values;
if (!data) {
  console.error('Usage: npm run measure:mail -- --data DIR, where DIR holds mail/scam/*.eml and mail/legit/*.eml');
  process.exit(2);
}

const engine = await loadEngine();
const isFlagged = ({ riskLevel }: Verdict): boolean => riskLevel !== 'low';
const faults: string[] = [];
let variantCount = 0;
let otherScores = 0;

console.log(
  `Engine ${engine.version}, threat lists off\n\n| Mail | Files | Flagged | By their text alone |\n|---|---|---|---|`,
);
for (const label of ['scam', 'legit']) {
  const folder = join(data, 'mail', label);
  const names = readdirSync(folder).filter((name) => name.endsWith('.eml'));
  const flagged = { whole: 0, text: 0 };
  for (const name of names) {
    try {
      const bytes = readFileSync(join(folder, name));
      const request = await readMail(bytes);
      const verdict = engine.scan(request);
      flagged.whole += Number(isFlagged(verdict));
      flagged.text += Number(isFlagged(engine.scan({ ...request, mail: undefined })));
      for (const [form, variant] of await variantsOf(bytes)) {
        const { riskLevel, score } = engine.scan(await readMail(variant));
        variantCount++;
        otherScores += Number(score !== verdict.score);
        if (riskLevel !== verdict.riskLevel) faults.push(`${name} as ${form}: ${riskLevel}, not ${verdict.riskLevel}`);
      }
    } catch (error) {
      faults.push(`${name}: ${String(error)}`);
    }
  }
  console.log(`| ${label} | ${names.length} | ${flagged.whole} | ${flagged.text} |`);
}
console.log(
  `\n${variantCount} variants, ${otherScores} with another score; ${faults.length} unread or with another verdict`,
);
for (const fault of faults) console.error(`FAILED ${fault}`);
process.exitCode = faults.length > 0 ? 1 : 0;
