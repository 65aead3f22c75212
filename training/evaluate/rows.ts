import type { ContentType } from '@scamsieve/contracts/scan/vocabulary';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Errors may be read in one half. The other shows whether what was learned from them carries over. */
export type Half = 'read' | 'held';

export interface Row {
  content: string;
  contentType: ContentType;
  label: 'scam' | 'legit';
  source: string;
}

export const halfOf = (content: string): Half =>
  createHash('sha256').update(content).digest().readUInt8(0) % 2 === 0 ? 'read' : 'held';

export function readJsonLines<Line>(path: string, isLine: (value: Partial<Line>) => boolean): Line[] {
  return readFileSync(path, 'utf8')
    .split('\n')
    .flatMap((text, index) => {
      if (text.trim() === '') return [];
      try {
        const value = JSON.parse(text) as Line;
        if (isLine(value as Partial<Line>)) return [value];
      } catch {
        // Reported below, without the parser's quotation of the line.
      }
      throw new Error(`${path}, line ${index + 1}: not JSON with the expected fields.`);
    });
}

const isRow = ({ content, contentType, label, source }: Partial<Row>): boolean =>
  typeof content === 'string' &&
  typeof source === 'string' &&
  (label === 'scam' || label === 'legit') &&
  (contentType === 'message' || contentType === 'link' || contentType === 'phone');

/** The rows of every `.jsonl` file in the folder's `check` folder, or in the folder itself. */
export function readRows(data: string): Row[] {
  const folder = existsSync(join(data, 'check')) ? join(data, 'check') : data;
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.jsonl')) : [];
  if (files.length === 0) throw new Error(`No .jsonl files in ${folder}.`);
  return files.sort().flatMap((name) => readJsonLines<Row>(join(folder, name), isRow));
}
