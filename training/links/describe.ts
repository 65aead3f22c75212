/**
 * Turns links into the engine's own features, so that training and scanning cannot drift apart.
 * Usage: describe.ts DATA_DIR WORK_DIR. Reads WORK_DIR/links.txt and writes its results beside it.
 */
import { parseAddress } from '@scamsieve/engine/links/address';
import { inspectAddress } from '@scamsieve/engine/links/checks/inspect-address';
import { LISTED, lookUpAddress } from '@scamsieve/engine/links/model/domain-table';
import { extractFeatures, PARTS } from '@scamsieve/engine/links/model/features';
import { followWrappers } from '@scamsieve/engine/links/unwrap';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listDomains } from './list-domains.ts';

const BATCH = 10_000;
const [dataDir = '', workDir = ''] = process.argv.slice(2);

const table = listDomains(dataDir);
for (const [name, array] of Object.entries(table)) writeFileSync(join(workDir, `domain-${name}.bin`), array);

function describe(link: string) {
  const written = parseAddress(link);
  if (!written) return undefined;
  const address = followWrappers(written);
  // Genuine sources share entries with the list of organisations, so the model must not learn from that flag.
  const listed = lookUpAddress(table, address) & ~LISTED.organisation;
  const inspection = inspectAddress(address, listed);
  const { host, domain, name, subdomain } = address;
  const facts = {
    host,
    domain,
    name,
    subdomain,
    path: address.path !== '',
    hosting: inspection.hosting.kind,
    popular: inspection.popular,
  };
  return { facts, ...extractFeatures(inspection) };
}

const links = readFileSync(join(workDir, 'links.txt'), 'utf8').split('\n');
for (let start = 0; start < links.length; start += BATCH) {
  const write = (file: string, data: string | NodeJS.ArrayBufferView) =>
    writeFileSync(file, data, { flag: start === 0 ? 'w' : 'a' });
  const rows = links.slice(start, start + BATCH).flatMap((link, index) => {
    const row = describe(link);
    return row ? [{ ...row, line: start + index }] : [];
  });
  const summaries = rows.map(({ line, facts, hashes }) => ({
    line,
    ...facts,
    sizes: PARTS.map((part) => hashes[part].length),
  }));
  write(join(workDir, 'rows.jsonl'), summaries.map((summary) => `${JSON.stringify(summary)}\n`).join(''));
  write(join(workDir, 'measures.f32'), Float32Array.from(rows.flatMap((row) => row.measures)));
  for (const part of PARTS)
    write(join(workDir, `${part}.u32`), Uint32Array.from(rows.flatMap((row) => row.hashes[part])));
}
