/** A range of UTF-16 offsets; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}
