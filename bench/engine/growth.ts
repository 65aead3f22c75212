import { MAX_CONTENT_LENGTH } from '@scamsieve/contracts/scan/content';
import type { ContentType } from '@scamsieve/contracts/scan/vocabulary';
import type { Engine } from '@scamsieve/engine/engine';
import { redactExcerpt } from '@scamsieve/engine/redact';
import { SHAPES } from './shapes.ts';

const LONG = MAX_CONTENT_LENGTH;
const SHORT = LONG / 10;
const ROUNDS = 7;

export interface Growth {
  shape: string;
  contentType: ContentType;
  longMs: number;
  /** The cost of the long input over that of one a tenth as long. */
  ratio: number;
}

/** Processor time, so that waiting for a busy core is not counted. */
function timeMs(work: () => void, times: number): number {
  const before = process.cpuUsage();
  for (let done = 0; done < times; done++) work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / times;
}

/** Ten short scans are timed as one, and in turn with the long one, so that both meet the same noise. */
function measure(engine: Engine, shape: string, make: (length: number) => string, contentType: ContentType): Growth {
  const workFor = (content: string) => (): void => {
    engine.scan({ content, contentType, country: 'GB' });
    redactExcerpt(content, contentType);
  };
  const [short, long] = [workFor(make(SHORT)), workFor(make(LONG))];
  let [shortMs, longMs] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    shortMs = Math.min(shortMs, timeMs(short, LONG / SHORT));
    longMs = Math.min(longMs, timeMs(long, 1));
  }
  return { shape, contentType, longMs, ratio: longMs / shortMs };
}

/** Every shape as a message and as a link, worst growth first. The contract keeps phone numbers short. */
export function measureGrowth(engine: Engine): Growth[] {
  return Object.entries(SHAPES)
    .flatMap(([shape, make]) => [measure(engine, shape, make, 'message'), measure(engine, shape, make, 'link')])
    .sort((one, other) => other.ratio - one.ratio);
}
