import type { GuardedHttp } from './guarded-http.ts';

const MOST_BYTES = 256 * 1024;

/** When a domain was registered, as an ISO time, by RDAP (RFC 9083). */
export async function findRegistration(
  http: GuardedHttp,
  service: string,
  domain: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  const url = new URL(`${service.replace(/\/$/u, '')}/domain/${encodeURIComponent(domain)}`);
  const response = await http.fetch(url, signal, { accept: 'application/rdap+json' });
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    if (response.statusCode !== 200 || (size += chunk.length) > MOST_BYTES) return undefined;
    chunks.push(chunk);
  }
  const { events } = JSON.parse(Buffer.concat(chunks).toString()) as {
    events: { eventAction: string; eventDate: string }[];
  };
  const date = events.find(({ eventAction }) => eventAction === 'registration')?.eventDate;
  return date && new Date(date).toISOString();
}
