import { ProblemError } from './problems.ts';

/** Parses untrusted JSON. The error gives the position, but never the text: parsers' own messages quote it. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /at position (\d+)(?: \(line \d+ column \d+\))?$/u.exec(String(error))?.[1];
    const where = position === undefined ? '' : ` at position ${position}`;
    throw new ProblemError('malformed_json', text.trim() ? `The JSON is not valid${where}.` : 'The JSON is empty.');
  }
}
