/** The top of an axis: a round number that holds `largest`, and whose half is whole. */
export function axisTop(largest: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(1, largest)));
  return [1, 2, 3, 4, 6, 8, 10].map((times) => times * unit).find((top) => top >= largest && top % 2 === 0) ?? largest;
}
