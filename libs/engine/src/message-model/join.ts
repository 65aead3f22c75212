import { isOutside, type CheckedLink } from '../message/check-contents.ts';
import type { MessageEvidence } from '../message/gather-evidence.ts';
import { PRIOR } from '../signals/score.ts';

const MOST_RISK = 8;

const riskOf = (worst: { logOdds: number } | undefined): number =>
  Math.min(MOST_RISK, Math.max(0, (worst?.logOdds ?? PRIOR) - PRIOR));

const isUnknown = (link: CheckedLink): boolean =>
  isOutside(link) && (!link.popular || link.shortener || link.userContent);

/**
 * What the rules and the link and phone checks add to the wording. Each input only ever raises the score,
 * so pasting an official link or a reassuring sentence into a scam takes nothing away.
 */
export function joinInputs({ warnings, links, phones }: MessageEvidence): number[] {
  return [warnings, riskOf(links[0]), Number(links.some(isUnknown)), riskOf(phones[0])];
}

/** `weights` has one for each input, and then a bias. */
export function joinLogOdds(weights: Float32Array, inputs: readonly number[]): number {
  return inputs.reduce((sum, input, index) => sum + input * (weights[index] ?? 0), weights[inputs.length] ?? 0);
}
