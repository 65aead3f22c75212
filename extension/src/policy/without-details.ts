/** A query or a fragment can hold the reader's own details. */
export function withoutDetails(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname;
}
