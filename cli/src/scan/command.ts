import { parseJson } from '@scamsieve/contracts/json';
import { parse } from '@scamsieve/contracts/parse';
import { ProblemError } from '@scamsieve/contracts/problems';
import { scanRequestSchema } from '@scamsieve/contracts/scan/request';
import type { ScanResult } from '@scamsieve/contracts/scan/result';
import type { Engine } from '@scamsieve/engine/engine';
import { loadEngine } from '@scamsieve/scan/verdicts/load-engine';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { decode } from './encoding.ts';
import { readFile } from './file.ts';
import { readBytes, readLines } from './input.ts';
import { formatReport } from './report.ts';

export interface ScanOptions {
  file?: string;
  json?: boolean;
  jsonl?: boolean;
  type?: string;
  language?: string;
  country?: string;
}

async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

/** The options fill in what the request leaves out. */
function judge(engine: Engine, input: unknown, { type, language, country }: ScanOptions): ScanResult {
  const request = parse(scanRequestSchema, input, { contentType: type, language, country });
  return { id: randomUUID(), ...engine.scan(request) };
}

function toErrorLine(error: unknown): string {
  if (!(error instanceof ProblemError)) throw error;
  return JSON.stringify({ error: error.toProblem() });
}

async function scanLines(engine: Engine, options: ScanOptions): Promise<void> {
  for await (const line of readLines(readBytes(options.file))) {
    try {
      if (line instanceof ProblemError) throw line;
      const json = decode(line);
      if (json.trim()) await print(JSON.stringify(judge(engine, parseJson(json), options)));
    } catch (error) {
      await print(toErrorLine(error));
    }
  }
}

async function scanOne(engine: Engine, words: string[], options: ScanOptions): Promise<void> {
  const input = words.length > 0 ? { content: words.join(' ') } : await readFile(options.file);
  const result = judge(engine, input, options);
  await print(options.json ? JSON.stringify(result) : formatReport(result));
}

/** Returns the exit code: 0 whatever the verdict, and 1 when the input was refused. */
export async function scan(words: string[], options: ScanOptions): Promise<number> {
  // A reader such as `head` may leave early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  try {
    if (words.length > 0 && (options.jsonl || options.file !== undefined)) {
      throw new ProblemError(
        'invalid_request',
        'Content cannot be given as an argument together with --file or --jsonl.',
      );
    }
    if (words.length === 0 && options.file === undefined && process.stdin.isTTY) {
      console.error('Paste what to scan, then press Ctrl+D on a new line.');
    }
    const engine = await loadEngine();
    await (options.jsonl ? scanLines(engine, options) : scanOne(engine, words, options));
    return 0;
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    if (options.json) await print(toErrorLine(error));
    console.error(error.message);
    return 1;
  }
}
