import type { IdFormat } from '@scamsieve/contracts/lists/feeds';
import { checkupValue } from '@scamsieve/contracts/lists/hashes';
import type { Listable } from '@scamsieve/engine/lists/listable';
import { split, unquote } from './cells.ts';
import { isRemoved, REMOVAL_TITLE } from './columns.ts';
import { ImportFault } from './fault.ts';
import { LONGEST_LINE } from './lines.ts';

const KINDS = {
  extension_ids: {
    list: 'extensions',
    /** Chrome's and Edge's, then Firefox's two forms. The last could be a reporter's email address. */
    shapes: [/^[a-p]{32}$/u, /^\{[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\}$/u, /^[\w.-]{0,80}@[\w.-]{1,80}$/u],
    titles: [/^(?:ext(?:ension)?|addon|crx)(?:ids?|s)?$|^guid$/u],
  },
  file_hashes: { list: 'files', shapes: [/^[\da-f]{64}$/u], titles: [/^sha256(?:hash|sum)?$/u, /^(?:file)?hash$/u] },
} as const;

/** chrome-mal-ids keeps rows that nobody has confirmed or verified, and extensions that their makers have mended. */
const LEFT_OUT: Record<string, RegExp> = {
  confirmmal: /^(?:0(?:[.,]0+)?)?$/u,
  tpciverify: /^(?:0(?:[.,]0+)?|stub)?$/u,
  tpciidentity: /^remediated$/u,
};

const COMMENT = /^(?:$|[#!]|\/\/|; |sep=.$|[,;|"\s]+$)/iu;
const ERROR_PAGE = /^(?:<|[{[]\s*(?:["{]|$))/u;
const MOST_ROW_LENGTH = 8 * LONGEST_LINE;
const UNREADABLE: Listable = { refusal: 'unreadable' };

interface Columns {
  separator: string;
  names: string[];
  value: number;
}

/** Reads the lines of a list of extension ids or of files' SHA-256 hashes, in order. */
export class IdReader {
  private readonly kind: (typeof KINDS)[IdFormat];
  private columns: Columns | undefined;
  private hasLines = false;
  private hasEntries = false;
  /** The start of a row whose quoted cell goes on in the next line. */
  private openRow = '';

  constructor(format: IdFormat) {
    this.kind = KINDS[format];
  }

  /** Nothing for a comment, a title row or an entry that is left out. */
  read(written: string): Listable[] {
    const line = written.replace(/\p{Cf}/gu, '').toLowerCase();
    if (!this.openRow && COMMENT.test(line.trim())) return [];
    if (this.columns && (this.openRow || !this.columnsOf(line))) return this.readRow(line, this.columns);
    const isFirst = !this.hasLines;
    this.hasLines = true;
    if (isFirst && ERROR_PAGE.test(line.trim())) throw new ImportFault('error_page');
    const ids = this.idsIn(line.replace(/\s#.*/u, ''));
    const columns = this.hasEntries || ids.length > 0 ? undefined : this.columnsOf(line);
    this.columns = columns ?? this.columns;
    this.hasEntries ||= ids.length > 0;
    return ids.length > 0 || isFirst || this.columns ? ids : [UNREADABLE];
  }

  private readRow(line: string, { separator, names, value }: Columns): Listable[] {
    const row = this.openRow + line;
    const cells = split(row, separator).map(unquote);
    const isOpen = row.split('"').length % 2 === 0 && cells.at(-1)?.startsWith('"');
    this.openRow = isOpen && row.length < MOST_ROW_LENGTH ? `${row} ` : '';
    if (this.openRow) return [];
    const ids = this.idsIn(cells[value] ?? '');
    if (ids.length === 0) return [UNREADABLE];
    const isLeftOut = (name: string, index: number): boolean =>
      Object.hasOwn(LEFT_OUT, name)
        ? LEFT_OUT[name]?.test(cells[index] ?? '') === true
        : REMOVAL_TITLE.test(name) && isRemoved(cells[index]);
    return names.some(isLeftOut) ? [] : ids;
  }

  private columnsOf(title: string): Columns | undefined {
    const separator = [...'\t;,|'].find((candidate) => title.includes(candidate));
    if (!separator) return undefined;
    const names = split(title, separator).map((name) => name.replace(/[^a-z\d]/gu, ''));
    const places = this.kind.titles.map((pattern) => names.findIndex((name) => pattern.test(name)));
    const value = places.find((index) => index >= 0);
    return value === undefined ? undefined : { separator, names, value };
  }

  /** A line of nothing but ids lists them all. Beside other words, only the likeliest counts. */
  private idsIn(text: string): Listable[] {
    const words = text.split(/[\s,;|"'/?=:*]+/u).filter(Boolean);
    const byShape = this.kind.shapes.map((shape) => words.filter((word) => shape.test(word)));
    const likeliest = byShape.find((found) => found.length > 0) ?? [];
    const ids = likeliest.length === words.length ? likeliest : likeliest.slice(0, 1);
    return ids.map((id) => ({ value: checkupValue(this.kind.list, id) }));
  }
}
