import type { Cue, CueName } from './find-cues.ts';
import { ACTIONS, WANTED } from './lexicon/lexicon.ts';

const IS_ACTION = new Set<CueName>(ACTIONS);
const IS_WANTED = new Set<CueName>(WANTED);

/** How far each kind of negation reaches, in words. */
const REACH = { not: 3, notAfter: 7, neverAsks: 20 };

function negates(negation: Cue, cue: Cue): boolean {
  const follows = cue.firstWord > negation.lastWord;
  const sameClause = cue.clause === negation.clause;
  if (negation.name === 'neverAsks') {
    // A list of things may run past commas.
    const inList = follows && cue.sentence === negation.sentence && IS_WANTED.has(cue.name);
    return inList || (sameClause && (IS_ACTION.has(cue.name) || IS_WANTED.has(cue.name)));
  }
  // The language matters: "no" is "not" in Spanish and "in the" in Portuguese.
  const applies = sameClause && IS_ACTION.has(cue.name) && (cue.languages & negation.languages) !== 0;
  return applies && follows === (negation.name === 'not');
}

/** The cues that the message warns against instead of asking for, as in "never share this code". */
export function findNegated(cues: readonly Cue[]): Set<Cue> {
  const negated = new Set<Cue>();
  cues.forEach((negation, position) => {
    const { name } = negation;
    if (name !== 'not' && name !== 'notAfter' && name !== 'neverAsks') return;
    for (const step of [-1, 1]) {
      for (let index = position + step, cue; (cue = cues[index]); index += step) {
        if (Math.max(cue.firstWord - negation.lastWord, negation.firstWord - cue.lastWord) > REACH[name]) break;
        // An order in a new clause is a new order.
        if (cue.clause !== negation.clause && IS_ACTION.has(cue.name)) break;
        if (negates(negation, cue)) negated.add(cue);
      }
    }
  });
  return negated;
}
