import type { FeedFormat } from '@scamsieve/contracts/lists/feeds';
import type { LinkModel } from '@scamsieve/engine/links/model/link-model';
import { refang } from '@scamsieve/engine/links/refang';
import { toListable, type Listable } from '@scamsieve/engine/lists/listable';
import { guessCells, split, unquote } from './cells.ts';
import { columnsOf, isRemoved, type Columns } from './columns.ts';
import { ImportFault } from './fault.ts';

const COMMENT = /^(?:$|[#!;]|\/\/ |\[adblock|sep=.$|[,;|\s]+$)/iu;
/** Adblock's exceptions, its rules for hiding parts of a page, and those that block only on some sites. */
const BLOCKS_NO_SITE = /^@@|^[^\s/#]*#[@?$%]?#|^\|[^$]*\$(?:.*,)?(?:badfilter|domain=|removeparam|csp=)/iu;
const ERROR_PAGE = /^(?:<(?!h[tx]{2}ps?:)|[{[]\s*(?:["{]|$))/iu;
const NUMBER = /^'?\+?[\d\s().-]+$/u;
const IP_ADDRESS = /^\d+(?:\.\d+){3}$/u;
/** What hosts files, Adblock lists and zone files put around a name. */
const WRAPPING = /^(?:(?:0\.0\.0\.0|127\.0\.0\.1|::1?)\s+|\|\||\*?\.(?=.+\.))|\^(?:\$.*)?$/gu;
const MOST_LINES_ABOVE_TITLES = 10;
const UNREADABLE: Listable = { refusal: 'unreadable' };

const KNOWN_COLUMNS: Partial<Record<FeedFormat, Columns>> = {
  // Its title row is a comment.
  urlhaus: { separator: ',', value: 2, removal: -1 },
};

/** A link that follows words is only mentioned, as in "Compiled by example.org". */
function candidatesIn(cell: string): string[] {
  if (NUMBER.test(cell)) return [cell];
  const words = cell.split(/\s+/u).filter(Boolean);
  const prose = words.findIndex((word) => /\p{L}/u.test(word) && !/[.。]./u.test(word));
  return prose < 0 || words.length === 1 ? words : [...words.slice(0, prose), ''];
}

/** Reads the lines of one list, in order. */
export class RowReader {
  private columns: Columns | undefined;
  private lines = 0;
  private hasEntries = false;

  constructor(
    private readonly format: FeedFormat,
    private readonly model?: LinkModel,
  ) {}

  /** Nothing for a comment, a title row or a removed entry. */
  read(written: string): Listable[] {
    const line = written.trim();
    // A row whose first cell is empty can begin as a comment does.
    const isRow = this.columns?.separator === ';' && /^;+[^;\s]/u.test(line);
    if (!isRow && (COMMENT.test(line) || BLOCKS_NO_SITE.test(line))) return [];
    if (this.hasEntries || this.lines > MOST_LINES_ABOVE_TITLES) return this.entriesOf(written);
    const isFirst = this.lines++ === 0;
    if (isFirst && ERROR_PAGE.test(line)) throw new ImportFault('error_page');
    if (isFirst && line.startsWith('"')) this.columns = KNOWN_COLUMNS[this.format];
    const entries = this.entriesOf(written);
    this.hasEntries = entries.some(({ refusal }) => refusal !== 'unreadable') && /[.\d]/u.test(refang(line).text);
    if (this.hasEntries) return entries;
    const columns = columnsOf(written);
    this.columns = columns ?? this.columns;
    return isFirst || columns ? [] : entries;
  }

  private entriesOf(line: string): Listable[] {
    if (this.columns) {
      const { separator, value, removal } = this.columns;
      const cells = split(line, separator).map(unquote);
      if (isRemoved(cells[removal]) || (cells[value] === '' && this.format === 'ftc')) return [];
      if (cells.length > 1) return [this.toEntry((cells[value] ?? '').replace(WRAPPING, ''))];
    }
    const bare = refang(line).text.replace(/\s#.*/u, '').trim().replace(WRAPPING, '');
    const all = guessCells(bare).flatMap(candidatesIn);
    if (all.length === 1) return all.map((cell) => this.toEntry(cell));
    const found = all
      .map((cell) => ({ cell, entry: this.toEntry(cell) }))
      .filter(({ cell, entry }) => entry.refusal !== 'unreadable' && /[.+\d]/u.test(cell));
    // An IP address beside a name is where that is hosted, often with many others.
    const named = found.filter(({ cell }) => !IP_ADDRESS.test(cell));
    const entries = (named.length > 0 ? named : found).map(({ entry }) => entry);
    // Beside other columns, a second link is more likely the source than another entry.
    return all.length > 0 && entries.length === all.length ? entries : [entries[0] ?? UNREADABLE];
  }

  private toEntry(cell: string): Listable {
    const isFtc = this.format === 'ftc';
    const isNumber = NUMBER.test(cell) && !IP_ADDRESS.test(cell);
    // Whose country a national number is in cannot be guessed safely for a list.
    if (isFtc ? !isNumber : isNumber && !cell.includes('+')) return UNREADABLE;
    return toListable(cell.replace(/^'/u, ''), { model: this.model, country: isFtc ? 'US' : undefined });
  }
}
