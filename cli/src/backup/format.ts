import { StartupError } from '@scamsieve/platform/settings';
import { createInterface } from 'node:readline';
import { PassThrough, pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';

export const FORMAT = 'scamsieve-backup';
export const FORMAT_VERSION = 1;

export interface Header {
  format: typeof FORMAT;
  version: number;
  madeAt: string;
  /** The migrations that each schema had. A restore builds the tables with exactly these. */
  migrations: Record<string, string[]>;
  /** Only from a data folder that made its own. */
  secrets?: Record<string, string>;
}

/** Each row is Postgres's own text form of its `columns`. */
export interface Rows {
  table: string;
  columns: string[];
  rows: (string | null)[][];
}

export interface End {
  /** The last value that each sequence gave out. */
  sequences: Record<string, string>;
  rowCount: number;
}

/** A backup is gzipped JSON Lines: a header, rows, and an end. */
export type Line = Header | Rows | End;

export const damaged = (cause: string): StartupError => new StartupError(`The backup cannot be read: ${cause}.`);

export async function* readLines(source: Readable): AsyncGenerator<Line, void> {
  const input = new PassThrough();
  pipeline(source, createGunzip(), input, () => undefined);
  try {
    for await (const line of createInterface({ input, crlfDelay: Infinity })) yield (JSON.parse(line) ?? {}) as Line;
  } catch (error) {
    // The parser's own message would quote the file.
    throw damaged(error instanceof SyntaxError ? 'it is not a ScamSieve backup' : (error as Error).message);
  }
}
