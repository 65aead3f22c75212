const ENDS_IN_PATH = /[^/]\/[^/]|\?/u;
const STARTS_CELL = /^(?:$|[\s"]|h[tx]{2}ps?:|\d{4}-\d\d|[\w-]+\.[\w.-]*[a-z]{2}(?:\/|$)|\+\d)/iu;

export const unquote = (cell: string): string =>
  cell.trim().replace(/^"(.*)"$/su, (_, inner: string) => inner.replaceAll('""', '"').trim());

/** Splits at separators outside quotes. */
export function split(line: string, separators: string): string[] {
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
export function guessCells(line: string): string[] {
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
  return cells.map(unquote);
}
