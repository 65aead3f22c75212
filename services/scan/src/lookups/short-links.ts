import { redirectOf, type GuardedHttp } from './guarded-http.ts';

const MOST_HOPS = 4;

/** Asks only the shorteners. The page at the end is never opened, so its owner learns nothing. */
export async function followShortLink(
  http: GuardedHttp,
  link: string,
  isShort: (link: string) => boolean,
  signal: AbortSignal,
): Promise<string | undefined> {
  let url = new URL(link);
  for (let hop = 0; hop < MOST_HOPS; hop++) {
    const response = await http.get(url, signal);
    response.destroy();
    const next = redirectOf(response, url);
    if (!next || !isShort(next.href)) return next?.href;
    url = next;
  }
  return undefined;
}
