import { hashOf, hasPrefixOf, MAX_PREFIXES_ASKED, prefixOf } from '@scamsieve/contracts/lists/hashes';
import type { HashedListing, HashedListings } from '@scamsieve/contracts/lists/prefixes';
import { standingOf, type Listed, type StandingOf } from '@scamsieve/contracts/lists/standing';
import { del, get, set } from 'idb-keyval';
import { readPrefixes } from './prefixes.ts';
import { call } from './server.ts';
import { connection } from './stored.ts';

const FRESH_MS = 5 * 60_000;
/** A page is on the screen while this runs. */
const PATIENCE_MS = 2500;
const MOST_ANSWERS = 1000;

type Answers = Map<string, { items: HashedListing[]; at: number }>;

export interface Standing extends StandingOf<Listed & { feedName: string | null }> {
  /** A prefix matched, and the server could not say whether the address does. */
  isInDoubt: boolean;
}

let answers: Promise<Answers> | undefined;
/** A page is judged more than once as it loads, and the server is asked only once. */
const underWay = new Map<string, Promise<void>>();

export function forgetAnswers(): Promise<void> {
  underWay.clear();
  answers = Promise.resolve(new Map());
  return del('answers');
}

async function askServer(server: string, prefixes: string[], known: Answers): Promise<void> {
  try {
    while (prefixes.length > 0) {
      const body = { prefixes: prefixes.splice(0, MAX_PREFIXES_ASKED) };
      const { items } = await call<HashedListings>(server, 'POST /api/lists/lookup', { body, patienceMs: PATIENCE_MS });
      for (const prefix of body.prefixes) {
        known.delete(prefix);
        known.set(prefix, { items: items.filter(({ hash }) => prefixOf(hash) === prefix), at: Date.now() });
      }
    }
    for (const prefix of [...known.keys()].slice(0, -MOST_ANSWERS)) known.delete(prefix);
    await set('answers', known);
  } catch {
    // What has no answer is in doubt.
  }
}

/** Old answers are kept, and serve while the server is down. */
async function answersFor(server: string, prefixes: string[]): Promise<Answers> {
  const known = await (answers ??= get<Answers>('answers')
    .catch(() => undefined)
    .then((stored): Answers => stored ?? new Map()));
  const stale = [...new Set(prefixes)].filter((prefix) => Date.now() - (known.get(prefix)?.at ?? 0) > FRESH_MS);
  if (stale.length === 0) return known;
  const question = stale.join();
  const asking = underWay.get(question) ?? askServer(server, stale, known).finally(() => underWay.delete(question));
  underWay.set(question, asking);
  await asking;
  return known;
}

/**
 * What the lists say of each address, given the values that would cover it. Undefined without a copy of the lists.
 * The server hears only the prefixes that match the copy.
 */
export async function standingsOf(
  addresses: { covers: string[]; isSuspect: boolean }[],
): Promise<Standing[] | undefined> {
  const { server, protection } = (await connection.read()) ?? {};
  const copy = server && protection === 'on' ? await readPrefixes(server) : undefined;
  if (!copy) return undefined;
  const matches = addresses.map(({ covers, isSuspect }) => {
    const hashed = covers.map((value) => ({ value, hash: hashOf(value) }));
    const listed = hashed.filter(({ hash }) => hasPrefixOf(copy.listed, hash));
    // Whether a site has been cleared matters only when something speaks against it.
    const cleared = isSuspect || listed.length > 0 ? hashed.filter(({ hash }) => hasPrefixOf(copy.cleared, hash)) : [];
    return { listed, cleared, all: [...new Set([...listed, ...cleared])] };
  });
  const known = await answersFor(
    copy.server,
    matches.flatMap(({ all }) => all.map(({ hash }) => prefixOf(hash))),
  );
  return matches.map(({ listed, cleared, all }) => {
    const listings = all.flatMap(({ value, hash }) =>
      (known.get(prefixOf(hash))?.items ?? [])
        .filter((item) => item.hash === hash)
        .map((item) => ({ ...item, value, listedAt: new Date(item.listedAt) })),
    );
    const isInDoubt = cleared.length === 0 && listed.some(({ hash }) => !known.has(prefixOf(hash)));
    return { ...standingOf(listings), isInDoubt };
  });
}
