/**
 * Replaces each run that begins with `start` and goes on up to the next `after`. Both must have the g flag.
 * One pattern for the whole run could overflow the stack on megabytes of it.
 */
export function replaceRuns(text: string, start: RegExp, after: RegExp, replacement: string): string {
  const kept: string[] = [];
  let from = 0;
  start.lastIndex = 0;
  for (let run = start.exec(text); run; run = start.exec(text)) {
    kept.push(text.slice(from, run.index));
    after.lastIndex = start.lastIndex;
    start.lastIndex = from = after.exec(text)?.index ?? text.length;
  }
  return [...kept, text.slice(from)].join(replacement);
}
