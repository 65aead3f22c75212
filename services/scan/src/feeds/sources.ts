import type { Sql } from '@scamsieve/platform/database/database';
import type { IncomingMessage } from 'node:http';
import { RefusedAddress, type GuardedHttp } from '../lookups/guarded-http.ts';
import { ImportFault } from './fault.ts';

const DAY_MS = 86_400_000;
/** A daily file is missing on weekends and holidays. */
const DAYS_BACK = 7;

export interface Source {
  /** Absent when it has not changed since `etag`. */
  chunks?: AsyncIterable<Uint8Array>;
  etag?: string;
}

export async function* readUpload(sql: Sql, uploadId: string): AsyncGenerator<Uint8Array> {
  for (let position = 0; ; position++) {
    const [piece] = await sql.query<{ bytes: Buffer }>(
      'SELECT bytes FROM scan.feed_pieces WHERE upload_id = $1 AND position = $2',
      [uploadId, position],
    );
    if (!piece) return;
    yield piece.bytes;
  }
}

async function* readBody(response: IncomingMessage): AsyncGenerator<Uint8Array> {
  try {
    yield* response as AsyncIterable<Buffer>;
  } catch {
    throw new ImportFault('cut_off');
  }
}

export async function download(
  http: GuardedHttp,
  url: string,
  etag: string | null,
  signal: AbortSignal,
): Promise<Source> {
  for (let back = 0; ; back++) {
    const date = new Date(Date.now() - back * DAY_MS).toISOString().slice(0, 10);
    const response = await http
      .fetch(new URL(url.replaceAll('{date}', date)), signal, etag ? { 'if-none-match': etag } : {})
      .catch((error: unknown) =>
        Promise.reject(new ImportFault(error instanceof RefusedAddress ? 'private_address' : 'unreachable')),
      );
    const { statusCode } = response;
    if (statusCode === 200) return { chunks: readBody(response), etag: response.headers.etag };
    response.destroy();
    if (statusCode === 304 && etag) return { etag };
    if (statusCode !== 404 || !url.includes('{date}') || back === DAYS_BACK)
      throw new ImportFault('http_error', statusCode);
  }
}
