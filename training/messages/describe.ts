/**
 * Shows messages to training as the engine sees them, so that tokens have one implementation.
 * Reads `{pieces, texts}` as JSON on standard input, and writes JSON to standard output.
 */
import { SCAM_KINDS } from '@scamsieve/contracts/scan/vocabulary';
import { findLinks } from '@scamsieve/engine/links/find-links';
import { FIRST_PIECE, pieceKey, SYMBOLS, tokenise } from '@scamsieve/engine/message-model/tokenise';
import { Vocabulary } from '@scamsieve/engine/message-model/vocabulary';
import { normalise } from '@scamsieve/engine/text/normalise';
import { json } from 'node:stream/consumers';

const WORD_START = '▁';

const { pieces, texts } = (await json(process.stdin)) as { pieces: string[]; texts: string[] };

// Pieces that differ only by an accent get the same key, and the first of them keeps it.
const pieceByKey = new Map<number, number>();
pieces.forEach((piece, index) => {
  const key = pieceKey(normalise(piece.replace(WORD_START, '')).text, piece.startsWith(WORD_START));
  if (key !== undefined && !pieceByKey.has(key)) pieceByKey.set(key, index);
});
const vocabulary = new Vocabulary(Int32Array.from(pieceByKey.keys()));

const ids = texts.map((text) => {
  const links = findLinks(text).map(({ span }) => span);
  return tokenise(normalise(text, links).text, vocabulary).ids;
});

process.stdout.write(
  JSON.stringify({
    kinds: SCAM_KINDS,
    symbolCount: FIRST_PIECE,
    link: SYMBOLS.link,
    keys: [...pieceByKey.keys()],
    pieces: [...pieceByKey.values()],
    ids,
  }),
);
