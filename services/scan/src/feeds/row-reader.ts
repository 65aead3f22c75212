import type { FeedFormat } from '@scamsieve/contracts/lists/feeds';
import type { LinkModel } from '@scamsieve/engine/links/model/link-model';
import { refang } from '@scamsieve/engine/links/refang';
import { toListable, type Listable } from '@scamsieve/engine/lists/listable';
import { ImportFault } from './fault.ts';

const COMMENT = /^(?:$|[#!;]|\/\/ |\[adblock|sep=.$)/iu;
const ERROR_PAGE = /^(?:<(?!h[tx]{2}ps?:)|[{[]\s*(?:["{]|$))/iu;
const VALUE_TITLE = /dom[ae]i?n|url|link|host|phone|value|indicator|entry/iu;
const REMOVAL_TITLE = /wykre|delet|remov/iu;
const NUMBER = /^'?\+?[\d\s().-]+$/u;
/** What hosts files, Adblock lists and zone files put around a name. */
const WRAPPING = /^(?:(?:0\.0\.0\.0|127\.0\.0\.1|::1?)\s+|\|\||\*?\.(?=.+\.))|\^(?:\$.*)?$/gu;
const ENDS_IN_PATH = /[^/]\/[^/]|\?/u;
const STARTS_CELL = /^(?:$|[\s"]|h[tx]{2}ps?:|\d{4}-\d\d|[\w-]+\.[\w.-]*[a-z]{2}(?:\/|$)|\+\d)/iu;

const unquote = (cell: string): string =>
  cell.trim().replace(/^"(.*)"$/su, (_, inner: string) => inner.replaceAll('""', '"').trim());

/** Splits at separators outside quotes. */
function split(line: string, separators: string): string[] {
  const cells: string[] = [];
  let [from, isQuoted] = [0, false];
  for (let at = 0; at < line.length; at++) {
    if (line[at] === '"') isQuoted = !isQuoted;
    if (isQuoted || !separators.includes(line.charAt(at))) continue;
    cells.push(line.slice(from, at));
    from = at + 1;
  }
  return [...cells, line.slice(from)];
}

/** Without a title row, a comma may belong to a link's path. It then separates only what looks like a new cell. */
function guessCells(line: string): string[] {
  const cells: string[] = [];
  let [at, isInPath] = [0, false];
  for (const piece of split(line, ',;|\t')) {
    const separator = line.charAt(at - 1);
    if (isInPath && separator !== '\t' && !STARTS_CELL.test(piece)) {
      cells.push(`${cells.pop()}${separator}${piece}`);
    } else {
      cells.push(piece);
      isInPath = ENDS_IN_PATH.test(piece) && !piece.includes('"');
    }
    at += piece.length + 1;
  }
  return cells
    .map(unquote)
    .flatMap((cell) => (NUMBER.test(cell) ? cell : cell.split(/\s+/u)))
    .filter(Boolean);
}

interface Columns {
  separator: string;
  value: number;
  /** A row with anything here has been taken off the list. */
  removal: number;
}

const KNOWN_COLUMNS: Partial<Record<FeedFormat, Columns>> = {
  // Its title row is a comment.
  urlhaus: { separator: ',', value: 2, removal: -1 },
};

function columnsOf(title: string): Columns | undefined {
  const separator = [...'\t;,|'].find((candidate) => title.includes(candidate));
  const names = separator ? split(title, separator) : [];
  const value = names.findIndex((name) => VALUE_TITLE.test(name));
  const removal = names.findIndex((name) => REMOVAL_TITLE.test(name));
  return separator && value >= 0 ? { separator, value, removal } : undefined;
}

/** Reads the lines of one list, in order. */
export class RowReader {
  private columns: Columns | undefined;
  private isFirst = true;

  constructor(
    private readonly format: FeedFormat,
    private readonly model?: LinkModel,
  ) {}

  /** Nothing for a comment, a title row or a removed entry. */
  read(written: string): Listable[] {
    const line = written.trim();
    if (COMMENT.test(line)) return [];
    if (!this.isFirst) return this.entriesOf(written);
    this.isFirst = false;
    if (ERROR_PAGE.test(line)) throw new ImportFault('error_page');
    if (line.startsWith('"')) this.columns = KNOWN_COLUMNS[this.format];
    const entries = this.entriesOf(written);
    if (entries.some(({ refusal }) => refusal !== 'unreadable') && !/^[a-z]+$/iu.test(line)) return entries;
    this.columns = columnsOf(written) ?? this.columns;
    return [];
  }

  private entriesOf(line: string): Listable[] {
    if (this.columns) {
      const { separator, value, removal } = this.columns;
      const cells = split(line, separator).map(unquote);
      if (cells[removal] || (cells[value] === '' && this.format === 'ftc')) return [];
      return [this.toEntry(cells[value] ?? '')];
    }
    const bare = refang(line).text.replace(/\s#.*/u, '').trim().replace(WRAPPING, '');
    const cells = guessCells(bare);
    const entries = cells.map((cell) => this.toEntry(cell));
    if (entries.length === 1) return entries;
    const readable = entries.filter(
      ({ refusal }, index) => refusal !== 'unreadable' && /[.+\d]/u.test(cells[index] ?? ''),
    );
    // Beside other columns, a second link is more likely the source than another entry.
    return readable.length === entries.length ? readable : [readable[0] ?? { refusal: 'unreadable' }];
  }

  private toEntry(cell: string): Listable {
    const isFtc = this.format === 'ftc';
    const isIp = /^\d+(?:\.\d+){3}$/u.test(cell);
    const isNumber = NUMBER.test(cell) && !isIp;
    // Whose country a national number is in cannot be guessed safely for a list.
    if (isFtc ? !isNumber : isNumber && !cell.includes('+')) return { refusal: 'unreadable' };
    return toListable(cell.replace(/^'/u, ''), { model: this.model, country: isFtc ? 'US' : undefined });
  }
}
