import { parseAddress, type Address } from '@scamsieve/engine/links/address';
import { classifyHost } from '@scamsieve/engine/links/hosts/classify-host';
import { buildDomainTable, LISTED, type DomainTable } from '@scamsieve/engine/links/model/domain-table';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

const TOP_RANKS = 5000;
/** Scams at this many addresses of a well-known site show that strangers can publish there. */
const MIN_SCAMS_FOR_OPEN = 3;
const ORGANISATION_SOURCES = ['banks', '2fa-directory', 'universities', 'datenanfragen', 'terms-pages'];

const lines = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'));
const addresses = (links: string[]): Address[] => links.flatMap((link) => parseAddress(link) ?? []);

function readTraining(dataDir: string): { content: string; label: string; source: string }[] {
  const folder = join(dataDir, 'train', 'link');
  return readdirSync(folder).flatMap((file) =>
    lines(gunzipSync(readFileSync(join(folder, file))).toString()).map((line) => JSON.parse(line)),
  );
}

/** Domains with many abused subdomains, and hosts with many abused pages. */
function findAbused(scams: Address[]): string[] {
  const places = new Map<string, Set<string>>();
  const note = (key: string, place: string) => places.set(key, (places.get(key) ?? new Set()).add(place));
  for (const address of scams.filter((scam) => classifyHost(scam).kind === 'own')) {
    if (address.subdomain) note(address.domain, address.subdomain);
    if (address.path) note(address.host, address.path);
  }
  return [...places].filter(([, seen]) => seen.size >= MIN_SCAMS_FOR_OPEN).map(([key]) => key);
}

/** Hashes what the reference lists and the training links say about domains. */
export function listDomains(dataDir: string): DomainTable {
  const reference = (file: string) => lines(readFileSync(join(dataDir, 'reference', file), 'utf8'));
  const flags = new Map<string, number>();
  const mark = (flag: number, domains: string[]) =>
    domains.forEach((domain) => flags.set(domain, (flags.get(domain) ?? 0) | flag));

  const ranked = reference('tranco-top-50k.csv').map((line) => line.split(','));
  mark(
    LISTED.top50k,
    ranked.map(([, domain = '']) => domain),
  );
  mark(
    LISTED.top5k,
    ranked.filter(([rank]) => Number(rank) <= TOP_RANKS).map(([, domain = '']) => domain),
  );
  mark(LISTED.busy, reference('cloudflare-top-100k.txt'));

  const training = readTraining(dataDir);
  const sites = addresses([
    ...reference('brand-domains.jsonl').flatMap((line) => JSON.parse(line).domains),
    ...reference('brand-sites-wikidata.jsonl').flatMap((line) => JSON.parse(line).websites),
    ...training.filter(({ source }) => ORGANISATION_SOURCES.includes(source)).map(({ content }) => content),
  ]);
  mark(
    LISTED.organisation,
    sites.filter((site) => !site.isTenant).map((site) => site.domain),
  );

  const abused = findAbused(addresses(training.filter(({ label }) => label === 'scam').map(({ content }) => content)));
  mark(
    LISTED.open,
    abused.filter((host) => flags.has(parseAddress(host)?.domain ?? '')),
  );
  for (const file of ['dynamic-dns.txt', 'free-subdomain-hosts.txt', 'free-file-hosts.txt', 'link-in-bio.txt']) {
    mark(
      LISTED.open,
      reference(file).map((line) => line.replace(/^\./, '')),
    );
  }
  mark(LISTED.shortener, reference('shorteners.txt'));
  return buildDomainTable(flags);
}
