import { classOf } from './characters.ts';
import { composesBackwards } from './fold.ts';

const SPACE = 0x20;
/** Keeps well under the limit on a function's arguments. */
const CHUNK = 4096;

/** The one unit that two make together, if they do. */
function merge(previous: number, code: number): number | undefined {
  if (code === SPACE) return previous === SPACE ? SPACE : undefined;
  if (!composesBackwards(code)) return undefined;
  const composed = String.fromCharCode(previous, code).normalize('NFC');
  return composed.length === 1 ? composed.charCodeAt(0) : undefined;
}

/** The UTF-16 units of normalised text, each with the range of the original that it came from. */
export class Units {
  readonly codes: number[];
  readonly starts: number[];
  readonly ends: number[];
  count = 0;
  /** One bit for each class of character met. */
  private classes = 0;

  constructor(expected: number) {
    this.codes = new Array<number>(expected);
    this.starts = new Array<number>(expected);
    this.ends = new Array<number>(expected);
  }

  add(code: number, start: number, end: number): void {
    const { count } = this;
    if (code === SPACE && count === 0) return;
    const merged = count === 0 ? undefined : merge(this.codes[count - 1] ?? 0, code);
    if (merged === undefined) {
      this.set(this.count++, code, start, end);
      this.classes |= 1 << classOf(code);
    } else {
      this.set(count - 1, merged, this.starts[count - 1] ?? 0, end);
    }
  }

  /** Drops a closing space, and the room that was not needed. */
  finish(): void {
    if (this.count > 0 && this.codes[this.count - 1] === SPACE) this.count--;
    this.codes.length = this.count;
  }

  /** `positions` must be in order. */
  remove(positions: readonly number[]): void {
    if (positions.length === 0) return;
    let removed = 0;
    this.codes.forEach((code, index) => {
      if (positions[removed] === index) removed++;
      else this.set(index - removed, code, this.starts[index] ?? 0, this.ends[index] ?? 0);
    });
    this.codes.length = this.count -= removed;
  }

  has(kind: number): boolean {
    return (this.classes & (1 << kind)) !== 0;
  }

  /** The first unit that ends after an offset into the original. */
  indexOf(offset: number): number {
    let low = 0;
    for (let high = this.count; low < high;) {
      const middle = (low + high) >>> 1;
      if ((this.ends[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  toText(): string {
    if (this.count <= CHUNK) return String.fromCharCode.apply(undefined, this.codes);
    let text = '';
    for (let from = 0; from < this.count; from += CHUNK) {
      text += String.fromCharCode(...this.codes.slice(from, from + CHUNK));
    }
    return text;
  }

  private set(index: number, code: number, start: number, end: number): void {
    this.codes[index] = code;
    this.starts[index] = start;
    this.ends[index] = end;
  }
}
