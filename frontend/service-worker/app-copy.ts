/** Written in by the build. Every address is under /assets/, and has its content's hash in its name. */
declare const BUILD: {
  /** The page that starts this release. */
  shell: string;
  /** What the app needs to open and scan. */
  core: string[];
  texts: Partial<Record<string, string[]>>;
  /** What is kept once it has been used. */
  rest: string[];
};

const CACHE = 'scamsieve.app';
const PATIENCE_MS = 4000;
const SERVER_DOWN = [502, 503, 504];

const OWN_FILES = new Set([BUILD.shell, ...BUILD.core, ...BUILD.rest, ...Object.values(BUILD.texts).flat()]);
/** Public, and under a name that outlasts their content. */
const CHANGING = ['/theme.js', '/logo.svg', '/branding.json', '/branding/logo'];

/** Storage can fail at any time, and the network must then still be asked. */
const findKept = (path: string): Promise<Response | undefined> =>
  caches.match(path, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

async function keepMissing(paths: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const waiting = paths.values();
  const fetchInTurn = async (): Promise<void> => {
    for (const path of waiting) if (!(await findKept(path))) await cache.add(new Request(path, { priority: 'low' }));
  };
  // Two at a time, so that a scan never waits for a connection.
  await Promise.all([fetchInTurn(), fetchInTurn()]);
}

/** Fails unless the whole release came, so that a half-fetched one never replaces the last. */
export async function keepRelease(): Promise<void> {
  await keepMissing([BUILD.shell, ...BUILD.core, '/theme.js', '/logo.svg', '/branding.json']);
  const { logo } = ((await (await findKept('/branding.json'))?.json()) ?? {}) as { logo?: string };
  // The operator may have removed it since.
  if (logo) await keepMissing([new URL(logo, location.origin).pathname]).catch(() => undefined);
}

export const keepTexts = (language: string): Promise<void> =>
  keepMissing(Object.hasOwn(BUILD.texts, language) ? (BUILD.texts[language] ?? []) : []);

export async function dropEarlierReleases(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    const { pathname } = new URL(request.url);
    if (!OWN_FILES.has(pathname) && !CHANGING.includes(pathname)) await cache.delete(request);
  }
}

async function fetchAndKeep(event: FetchEvent, path: string): Promise<Response> {
  const response = await fetch(event.request);
  if (response.status === 200) {
    const copy = response.clone();
    event.waitUntil(
      caches
        .open(CACHE)
        .then((cache) => cache.put(path, copy))
        .catch(() => undefined),
    );
  }
  return response;
}

/** The server's answer, unless it is down or slow and there is a copy. */
async function networkFirst(asked: Promise<Response>, keptAs: string, patience = PATIENCE_MS): Promise<Response> {
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, patience));
  const answer = await Promise.race([asked.catch(() => undefined), tooLate]);
  if (answer && !SERVER_DOWN.includes(answer.status)) return answer;
  return (await findKept(keptAs)) ?? asked;
}

/** Undefined for whatever is not a page or one of the files above: the API and the models are never kept here. */
export function answer(event: FetchEvent, path: string): Promise<Response> | undefined {
  if (OWN_FILES.has(path)) return findKept(path).then((kept) => kept ?? fetchAndKeep(event, path));
  // The page waits only two seconds for its name.
  if (CHANGING.includes(path)) return networkFirst(fetchAndKeep(event, path), path, 1500);
  const isPage = event.request.mode === 'navigate' && !/^\/(?:api|inbox)(?:\/|$)|\.\w+$/u.test(path);
  // Pages themselves are never kept, so a release shows at the next load, and no shared result stays behind.
  return isPage ? networkFirst(fetch(event.request), BUILD.shell) : undefined;
}
