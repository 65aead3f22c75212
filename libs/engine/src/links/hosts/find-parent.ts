/** The longest entry of `table` that is `host` itself or a parent of it. */
export function findParent(host: string, table: { has(domain: string): boolean }): string | undefined {
  let start = 0;
  do {
    const domain = host.slice(start);
    if (table.has(domain)) return domain;
    start = host.indexOf('.', start) + 1;
  } while (start > 0);
  return undefined;
}
