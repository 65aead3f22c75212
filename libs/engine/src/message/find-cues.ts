import { classOf, CodeSet, isLetter, unitAt } from '../text/characters.ts';
import { NO_NODE, ROOT, type PhraseTrie } from '../text/phrase-trie.ts';
import type { Span } from '../text/span.ts';
import { compileLexicons, type Meaning } from './lexicon/compile.ts';
import type { Concept } from './lexicon/lexicon.ts';
import { GAP, LINK, NUMBER, toSkeleton, type Skeleton } from './skeleton.ts';

/** `digits` is a number as long as a one-time code. */
export type CueName = Concept | 'digits' | 'link';

/** A phrase found in normalised text. */
export interface Cue extends Span {
  name: CueName;
  languages: number;
  firstWord: number;
  lastWord: number;
  clause: number;
  sentence: number;
}

interface Match {
  end: number;
  meanings: readonly Meaning[];
}

const LONGEST_WORD_ENDING = 14;
const CODE_DIGITS = { fewest: 3, most: 8 };
// Arabic writes "and", "the", "with" and "for" as the first letters of the next word.
const ARABIC_PREFIX_LETTERS = new CodeSet('وفبكلا');
const LONGEST_ARABIC_PREFIX = 4;

/** Phrases may overlap, but one inside another is hidden, except these: "lend me money" is still about money. */
const HEARD_WHEN_NESTED = new Set<Concept>(['money', 'code', 'oneTime']);

let lexicon: PhraseTrie<Meaning[]> | undefined;

const isLetterAt = (keys: readonly number[], index: number): boolean => isLetter(classOf(unitAt(keys, index)));
const isInsideWord = (keys: readonly number[], index: number): boolean =>
  isLetterAt(keys, index - 1) && isLetterAt(keys, index);

function longer(one: Match | undefined, other: Match | undefined): Match | undefined {
  if (!one || !other) return one ?? other;
  if (one.end === other.end) return { end: one.end, meanings: [...one.meanings, ...other.meanings] };
  return one.end > other.end ? one : other;
}

/** The longest phrase that goes on from `node` at `from`. Phrases are short, which bounds the work. */
function matchFrom(trie: PhraseTrie<Meaning[]>, keys: number[], from: number, node: number): Match | undefined {
  let best: Match | undefined;
  for (let index = from; node !== NO_NODE; node = trie.child(node, unitAt(keys, index++))) {
    const meanings = trie.valueAt(node);
    if (meanings && !isInsideWord(keys, index)) best = longer(best, { end: index, meanings });
    const stem = trie.stem(node);
    if (stem === NO_NODE) continue;
    let wordEnd = index;
    while (wordEnd - index < LONGEST_WORD_ENDING && isLetterAt(keys, wordEnd)) wordEnd++;
    best = longer(best, matchFrom(trie, keys, wordEnd, stem));
  }
  return best;
}

function matchWord(trie: PhraseTrie<Meaning[]>, keys: number[], start: number): Match | undefined {
  let match = matchFrom(trie, keys, start, ROOT);
  for (let from = start; !match && from < start + LONGEST_ARABIC_PREFIX; from++) {
    if (!ARABIC_PREFIX_LETTERS.has(keys[from] ?? 0) || !isLetterAt(keys, from + 1)) break;
    match = matchFrom(trie, keys, from + 1, ROOT);
  }
  return match;
}

function toCue(skeleton: Skeleton, name: CueName, languages: number, first: number, last: number): Cue {
  return {
    name,
    languages,
    start: skeleton.starts[first] ?? 0,
    end: skeleton.ends[last] ?? 0,
    firstWord: skeleton.words[first] ?? 0,
    lastWord: skeleton.words[last] ?? 0,
    clause: skeleton.clauses[first] ?? 0,
    sentence: skeleton.sentences[first] ?? 0,
  };
}

/** Every lexicon phrase in normalised text, in order, found in one pass. */
export function findCues(text: string): Cue[] {
  const trie = (lexicon ??= compileLexicons());
  const skeleton = toSkeleton(text);
  const { keys, words, sentences } = skeleton;
  const cues: Cue[] = [];
  let covered = 0;
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index];
    // Inside a word, the count of words stands still.
    if (key === GAP || (index > 0 && words[index] === words[index - 1])) continue;
    const match = matchWord(trie, keys, index);
    if (match && sentences[index] === sentences[match.end - 1]) {
      const last = match.end - 1;
      const nested = match.end <= covered;
      for (const { concept, languages } of match.meanings) {
        if (!nested || HEARD_WHEN_NESTED.has(concept)) cues.push(toCue(skeleton, concept, languages, index, last));
      }
      if (!nested && cues.at(-1)?.name === 'innocent') index = last;
      covered = Math.max(covered, match.end);
    } else if (key === LINK) {
      cues.push(toCue(skeleton, 'link', 0, index, index));
    } else if (key === NUMBER && index >= covered) {
      const cue = toCue(skeleton, 'digits', 0, index, index);
      if (cue.end - cue.start >= CODE_DIGITS.fewest && cue.end - cue.start <= CODE_DIGITS.most) cues.push(cue);
    }
  }
  return cues;
}
