import type { Tensors } from './tensors.ts';

/** How many tokens the convolution sees on each side. */
const REACH = 2;
/** Added to the number of tokens before dividing by it, so that a few words cannot dominate a short text. */
const LENGTH_SMOOTHING = 8;
const GOLDEN = 0x9e3779b1;

/**
 * Scores a window of tokens in two ways and adds the results, as training/messages/student.py does.
 *
 * - Meaning: token vectors → a convolution in each channel → its maximum and mean → a hidden layer → outputs.
 * - Wording: a weight for each token and each pair of neighbours, found by hash.
 */
export interface Network {
  vectors: Int8Array;
  /** For each channel, a weight for each token in reach and then a bias. */
  kernel: Float32Array;
  /** For each unit, a weight for each input and then a bias. */
  hidden: Float32Array;
  /** Likewise. The first unit is the log-odds, and the others are the kinds of scam. */
  output: Float32Array;
  wording: Int8Array;
  wordingScale: number;
  /** For each token, found by hash, a weight for each kind. */
  kindWords: Int8Array;
  kindScale: number;
}

/** One window's way through the network. */
export interface Pass {
  ids: readonly number[];
  /** Each channel's maximum, then each channel's mean. */
  pooled: number[];
  hidden: number[];
  logOdds: number;
}

const KERNEL_ROW = 2 * REACH + 2;

export function readNetwork(tensors: Tensors): Network {
  return {
    vectors: tensors.int8('vectors'),
    kernel: tensors.float32('kernel'),
    hidden: tensors.float32('hidden'),
    output: tensors.float32('output'),
    wording: tensors.int8('wording'),
    wordingScale: tensors.float32('wording_scale')[0] ?? 0,
    kindWords: tensors.int8('kind_words'),
    kindScale: tensors.float32('kind_scale')[0] ?? 0,
  };
}

function unitOf(layer: Float32Array, unit: number, inputs: readonly number[]): number {
  const row = unit * (inputs.length + 1);
  let sum = layer[row + inputs.length] ?? 0;
  for (let index = 0; index < inputs.length; index++) sum += (layer[row + index] ?? 0) * (inputs[index] ?? 0);
  return sum;
}

function applyLayer(layer: Float32Array, inputs: readonly number[], floor: number): number[] {
  const outputs: number[] = [];
  for (let unit = 0; unit < layer.length / (inputs.length + 1); unit++) {
    outputs.push(Math.max(floor, unitOf(layer, unit, inputs)));
  }
  return outputs;
}

/** Fills `values` with one channel's activation at each token. */
function convolve({ vectors, kernel }: Network, ids: readonly number[], channel: number, values: Float64Array): void {
  const channels = kernel.length / KERNEL_ROW;
  const row = channel * KERNEL_ROW;
  const [w0, w1, w2] = [kernel[row] ?? 0, kernel[row + 1] ?? 0, kernel[row + 2] ?? 0];
  const [w3, w4, bias] = [kernel[row + 3] ?? 0, kernel[row + 4] ?? 0, kernel[row + 5] ?? 0];
  for (let next = 0, x0 = 0, x1 = 0, x2 = 0, x3 = 0; next < ids.length + REACH; next++) {
    const x4 = next < ids.length ? (vectors[(ids[next] ?? 0) * channels + channel] ?? 0) : 0;
    const sum = bias + w0 * x0 + w1 * x1 + w2 * x2 + w3 * x3 + w4 * x4;
    // Twice the positive part, halved: a branch here would be mispredicted half the time.
    if (next >= REACH) values[next - REACH] = (sum + Math.abs(sum)) / 2;
    x0 = x1;
    x1 = x2;
    x2 = x3;
    x3 = x4;
  }
}

function wordingAt({ wording, wordingScale }: Network, ids: readonly number[], at: number): number {
  const shift = Math.clz32(wording.length) + 1;
  const alone = Math.imul((ids[at] ?? 0) + 1, GOLDEN);
  const before = at > 0 ? (ids[at - 1] ?? 0) + 2 : 1;
  const paired = Math.imul(alone ^ Math.imul(before, 0x85ebca6b), GOLDEN);
  const weight = (wording[alone >>> shift] ?? 0) + (wording[paired >>> shift] ?? 0);
  return (weight * wordingScale) / Math.sqrt(ids.length + LENGTH_SMOOTHING);
}

export function runNetwork(network: Network, ids: readonly number[]): Pass {
  const values = new Float64Array(ids.length);
  const maxima: number[] = [];
  const means: number[] = [];
  for (let channel = 0; channel < network.kernel.length / KERNEL_ROW; channel++) {
    convolve(network, ids, channel, values);
    let [most, sum] = [0, 0];
    for (let at = 0; at < values.length; at++) {
      const value = values[at] ?? 0;
      if (value > most) most = value;
      sum += value;
    }
    maxima.push(most);
    means.push(sum / (ids.length + LENGTH_SMOOTHING));
  }
  const pooled = maxima.concat(means);
  const hidden = applyLayer(network.hidden, pooled, 0);
  let logOdds = unitOf(network.output, 0, hidden);
  for (let at = 0; at < ids.length; at++) logOdds += wordingAt(network, ids, at);
  return { ids, pooled, hidden, logOdds };
}

/** A score for each kind of scam; the highest is the likeliest. */
export function kindScores({ output, kindWords, kindScale }: Network, { ids, hidden }: Pass): number[] {
  const scores = applyLayer(output, hidden, -Infinity).slice(1);
  const shift = Math.clz32(kindWords.length / scores.length) + 1;
  const scale = kindScale / Math.sqrt(ids.length + LENGTH_SMOOTHING);
  for (const id of ids) {
    const row = (Math.imul(id + 1, GOLDEN) >>> shift) * scores.length;
    for (let kind = 0; kind < scores.length; kind++) {
      scores[kind] = (scores[kind] ?? 0) + (kindWords[row + kind] ?? 0) * scale;
    }
  }
  return scores;
}

/** How the log-odds move with each pooled value. */
function slopesOf({ hidden: layer, output }: Network, { pooled, hidden }: Pass): Float64Array {
  const slopes = new Float64Array(pooled.length);
  for (let unit = 0; unit < hidden.length; unit++) {
    if (!hidden[unit]) continue;
    const [weight, row] = [output[unit] ?? 0, unit * (slopes.length + 1)];
    for (let input = 0; input < slopes.length; input++) {
      slopes[input] = (slopes[input] ?? 0) + weight * (layer[row + input] ?? 0);
    }
  }
  return slopes;
}

/** Each token's share of the log-odds: its activations times their slopes, plus its wording weights. */
export function tokenCredits(network: Network, pass: Pass): number[] {
  const { ids, pooled } = pass;
  const channels = pooled.length / 2;
  const credits = ids.map((_, at) => wordingAt(network, ids, at));
  const values = new Float64Array(ids.length);
  const slopes = slopesOf(network, pass);
  for (let channel = 0; channel < channels; channel++) {
    // A channel that never fired adds nothing.
    if (!pooled[channel]) continue;
    convolve(network, ids, channel, values);
    const peak = values.indexOf(pooled[channel] ?? 0);
    const peakSlope = slopes[channel] ?? 0;
    const meanSlope = (slopes[channels + channel] ?? 0) / (ids.length + LENGTH_SMOOTHING);
    for (let at = 0; at < ids.length; at++) {
      credits[at] = (credits[at] ?? 0) + (values[at] ?? 0) * (at === peak ? peakSlope + meanSlope : meanSlope);
    }
  }
  return credits;
}
