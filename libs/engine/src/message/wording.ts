import type { NormalText } from '../text/normalise.ts';
import type { Span } from '../text/span.ts';
import { findCues, type Cue, type CueName } from './find-cues.ts';
import { findNegated } from './negation.ts';

/** Cues further apart than this are not shown as one piece of evidence. */
const LONGEST_EVIDENCE_WORDS = 12;
/** Cues that must be this close are meant as one phrase, so they must share a sentence too. */
const LONGEST_PHRASE_WORDS = 8;
const NONE: readonly Cue[] = [];

const distance = (one: Cue, other: Cue): number =>
  Math.max(one.firstWord - other.lastWord, other.firstWord - one.lastWord, 0);

/** The one of `cues`, which are in order, that is closest to `anchor`. */
function closest(cues: readonly Cue[], anchor: Cue): Cue | undefined {
  let low = 0;
  for (let high = cues.length; low < high;) {
    const middle = (low + high) >>> 1;
    if ((cues[middle]?.start ?? 0) < anchor.start) low = middle + 1;
    else high = middle;
  }
  const before = low > 0 ? cues[low - 1] : undefined;
  const after = low < cues.length ? cues[low] : undefined;
  return before && (!after || distance(before, anchor) < distance(after, anchor)) ? before : after;
}

/** What a message says, for rules to ask about. Every answer is a span of the original, or nothing. */
export class Wording {
  private readonly said = new Map<CueName, Cue[]>();
  private readonly negated = new Map<CueName, Cue[]>();

  constructor(private readonly normal: NormalText) {
    const cues = findCues(normal.text);
    const negated = findNegated(cues);
    for (const cue of cues) {
      const byName = negated.has(cue) ? this.negated : this.said;
      const others = byName.get(cue.name);
      if (others) others.push(cue);
      else byName.set(cue.name, [cue]);
    }
  }

  /** The first of the names that is said at all. */
  says(...names: CueName[]): Span | undefined {
    for (const name of names) {
      const cue = this.said.get(name)?.[0];
      if (cue) return this.normal.spanOf(cue.start, cue.end);
    }
    return undefined;
  }

  /** `name`, said within so many words of any of `others`. */
  near(name: CueName, words: number, ...others: CueName[]): Span | undefined {
    return this.pair(this.said.get(name), words, others);
  }

  /** Like `near`, where `name` is negated. */
  warnsAgainst(name: CueName, words: number, ...others: CueName[]): Span | undefined {
    return this.pair(this.negated.get(name), words, others);
  }

  /** `name`, said with none of `others` within so many words. */
  apart(name: CueName, words: number, ...others: CueName[]): Span | undefined {
    const cue = this.said.get(name)?.find((anchor) => !this.neighbour(anchor, words, others));
    return cue && this.normal.spanOf(cue.start, cue.end);
  }

  private neighbour(anchor: Cue, words: number, names: CueName[]): Cue | undefined {
    for (const name of names) {
      const cues = this.said.get(name);
      const cue = cues && closest(cues, anchor);
      if (!cue || distance(cue, anchor) > words) continue;
      if (words > LONGEST_PHRASE_WORDS || cue.sentence === anchor.sentence) return cue;
    }
    return undefined;
  }

  private pair(anchors: readonly Cue[] = NONE, words: number, names: CueName[]): Span | undefined {
    for (const anchor of anchors) {
      const other = this.neighbour(anchor, words, names);
      if (!other) continue;
      const shown = other.name !== 'link' && distance(anchor, other) <= LONGEST_EVIDENCE_WORDS ? other : anchor;
      return this.normal.spanOf(Math.min(anchor.start, shown.start), Math.max(anchor.end, shown.end));
    }
    return undefined;
  }
}
