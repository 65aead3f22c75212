import { split, unquote } from './cells.ts';

const VALUE_WORD = /dom[ae]i?n|url|link|host|phone|value|indicator|entry/iu;
const VALUE_TITLE = new RegExp(`^(?:${VALUE_WORD.source})[es]?(?:[ _-]?(?:name|number))?$`, 'iu');
/** Such a column says who reported an entry, or whom it imitates. */
const OTHERS_TITLE = /source|reporte|refer|target|brand|official|legit|provider|(?<![a-z])(?:id|date|type|status)$/iu;
export const REMOVAL_TITLE = /wykre|delet|remov/iu;
const NOT_REMOVED = /^(?:|0|-|no?|f|false|null|none|n\/?a)$/iu;

export const isRemoved = (cell = ''): boolean => !NOT_REMOVED.test(cell);

export interface Columns {
  separator: string;
  value: number;
  /** Says whether, or when, a row was taken off the list. */
  removal: number;
}

/** Undefined unless it is a title row that names a column of entries. */
export function columnsOf(title: string): Columns | undefined {
  const separator = [...'\t;,|'].find((candidate) => title.includes(candidate));
  if (!separator) return undefined;
  const names = split(title, separator).map(unquote);
  const [value] = [
    names.findIndex((name) => VALUE_TITLE.test(name)),
    names.findIndex((name) => VALUE_WORD.test(name) && !OTHERS_TITLE.test(name) && !/[.\d]/u.test(name)),
  ].filter((index) => index >= 0);
  const removal = names.findIndex((name) => REMOVAL_TITLE.test(name));
  return value === undefined ? undefined : { separator, value, removal };
}
