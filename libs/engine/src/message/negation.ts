import type { Cue, CueName } from './find-cues.ts';
import { ACTIONS, WANTED } from './lexicon/lexicon.ts';

const IS_ACTION = new Set<CueName>(ACTIONS);
const IS_WANTED = new Set<CueName>(WANTED);

/** How far each kind of negation reaches, in words. */
const REACH = { not: 3, notAfter: 7, neverAsks: 20 };

/** The most words between the items of a list. */
const LIST_GAP = 2;

function negates(negation: Cue, cue: Cue): boolean {
  const follows = cue.firstWord > negation.lastWord;
  const sameClause = cue.clause === negation.clause;
  if (negation.name === 'neverAsks') {
    // A list may run past commas.
    const inReach = sameClause || (follows && cue.sentence === negation.sentence);
    return inReach && (IS_ACTION.has(cue.name) || IS_WANTED.has(cue.name));
  }
  // The language matters: "no" is "not" in Spanish and "in the" in Portuguese.
  const applies = sameClause && IS_ACTION.has(cue.name) && (cue.languages & negation.languages) !== 0;
  return applies && follows === (negation.name === 'not');
}

/** An action in another clause is a new order, unless it goes on a list such as "read out, forward or share". */
function isNewOrder(cue: Cue, negation: Cue, previous: Cue): boolean {
  if (cue.clause === negation.clause || !IS_ACTION.has(cue.name)) return false;
  return cue.name === 'tellMe' || !IS_ACTION.has(previous.name) || cue.firstWord - previous.lastWord > LIST_GAP;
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
        if (isNewOrder(cue, negation, cues[index - step] ?? negation)) break;
        if (negates(negation, cue)) negated.add(cue);
      }
    }
  });
  return negated;
}
