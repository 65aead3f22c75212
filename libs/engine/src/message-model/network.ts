import type { Tensors } from './tensors.ts';

/** The most tokens that are read at once. */
export const WINDOW = 128;
/** How many tokens the convolution sees on each side. */
const REACH = 2;
/** Added to the number of tokens before dividing by it, so that a few words cannot dominate a short text. */
const LENGTH_SMOOTHING = 8;
/** The channels and hidden units are split evenly among so many networks, which were trained apart. */
const HEADS = 2;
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
  /** For each unit, a weight for each input of its head and then a bias. */
  hidden: Float32Array;
  /** Likewise. The first unit is the log-odds, and the others are the kinds of scam. */
  output: Float32Array;
  wording: Int8Array;
  pieceScale: number;
  pairScale: number;
  /** The meaning half adds no more than this, so the wording half alone can rule a passage out. */
  mostMeaning: number;
  /** For each token, found by hash, a weight for each kind. */
  kindWords: Int8Array;
  kindScale: number;
}

/** One window's way through the network. */
export interface Pass {
  ids: readonly number[];
  /** Each channel's maximum and mean. */
  pooled: number[];
  hidden: number[];
  logOdds: number;
}

const KERNEL_ROW = 2 * REACH + 2;

export function readNetwork(tensors: Tensors): Network {
  const [pieceScale = 0, pairScale = 0] = tensors.float32('wording_scale');
  return {
    vectors: tensors.int8('vectors'),
    kernel: tensors.float32('kernel'),
    hidden: tensors.float32('hidden'),
    output: tensors.float32('output'),
    wording: tensors.int8('wording'),
    pieceScale,
    pairScale,
    mostMeaning: tensors.float32('most_meaning')[0] ?? 0,
    kindWords: tensors.int8('kind_words'),
    kindScale: tensors.float32('kind_scale')[0] ?? 0,
  };
}

/** One unit's sum over `width` inputs, starting at `first`. */
function unitOf(layer: Float32Array, unit: number, inputs: readonly number[], first: number, width: number): number {
  const row = unit * (width + 1);
  let even = layer[row + width] ?? 0;
  let odd = 0;
  // Two sums, so that one addition need not wait for the last. Every width is even.
  for (let index = 0; index < width; index += 2) {
    even += (layer[row + index] ?? 0) * (inputs[first + index] ?? 0);
    odd += (layer[row + index + 1] ?? 0) * (inputs[first + index + 1] ?? 0);
  }
  return even + odd;
}

const ZEROS: number[] = [];

/** Copied, because an array from `new Array` may have holes, and reading it with `??` would box every number. */
function zeros(length: number): number[] {
  // Negative zero is no small integer, so the array holds fractions from the start.
  while (ZEROS.length < length) ZEROS.push(-0);
  return ZEROS.slice(0, length);
}

/** Where the inputs of a hidden unit's head start. */
const firstInput = (unit: number, units: number, width: number): number => Math.floor((unit * HEADS) / units) * width;

function hiddenLayer(layer: Float32Array, pooled: readonly number[]): number[] {
  const width = pooled.length / HEADS;
  const units = zeros(layer.length / (width + 1));
  for (let unit = 0; unit < units.length; unit++) {
    units[unit] = Math.max(0, unitOf(layer, unit, pooled, firstInput(unit, units.length, width), width));
  }
  return units;
}

/** Room for one window, used again by every pass: each token's row in `vectors`, and each channel's activations. */
const rows = new Int32Array(WINDOW);
let activations = new Float64Array(0);
/** The pass that those belong to, known by its summary. */
let lastPooled: number[] = [];

/** Fills in one channel's activation at each of the tokens in `rows`, and its part of `pooled`. */
function convolveChannel({ vectors, kernel }: Network, length: number, channel: number, pooled: number[]): void {
  const row = channel * KERNEL_ROW;
  const w0 = kernel[row] ?? 0;
  const w1 = kernel[row + 1] ?? 0;
  const w2 = kernel[row + 2] ?? 0;
  const w3 = kernel[row + 3] ?? 0;
  const w4 = kernel[row + 4] ?? 0;
  const bias = kernel[row + 5] ?? 0;
  const values = activations;
  const first = channel * length - REACH;
  let most = 0;
  let total = 0;
  for (let next = 0, x0 = 0, x1 = 0, x2 = 0, x3 = 0; next < length + REACH; next++) {
    const x4 = next < length ? (vectors[(rows[next] ?? 0) + channel] ?? 0) : 0;
    if (next >= REACH) {
      const sum = bias + w0 * x0 + w1 * x1 + (w2 * x2 + w3 * x3 + w4 * x4);
      // The positive part by way of the absolute value: a branch here would often be mispredicted.
      const value = (sum + Math.abs(sum)) * 0.5;
      values[first + next] = value;
      total += value;
      if (value > most) most = value;
    }
    x0 = x1;
    x1 = x2;
    x2 = x3;
    x3 = x4;
  }
  pooled[2 * channel] = most;
  pooled[2 * channel + 1] = total / (length + LENGTH_SMOOTHING);
}

/** Each channel's maximum and mean. */
function convolve(network: Network, ids: readonly number[]): number[] {
  const channels = network.kernel.length / KERNEL_ROW;
  if (activations.length < channels * WINDOW) activations = new Float64Array(channels * WINDOW);
  for (let at = 0; at < ids.length; at++) rows[at] = (ids[at] ?? 0) * channels;
  const pooled = zeros(2 * channels);
  for (let channel = 0; channel < channels; channel++) convolveChannel(network, ids.length, channel, pooled);
  return (lastPooled = pooled);
}

/** A token's weight and its pair's, before the text's length is allowed for. */
function wordingAt({ wording, pieceScale, pairScale }: Network, ids: readonly number[], at: number): number {
  const shift = Math.clz32(wording.length) + 1;
  const alone = Math.imul((ids[at] ?? 0) + 1, GOLDEN);
  const before = at > 0 ? (ids[at - 1] ?? 0) + 2 : 1;
  const paired = Math.imul(alone ^ Math.imul(before, 0x85ebca6b), GOLDEN);
  return (wording[alone >>> shift] ?? 0) * pieceScale + (wording[paired >>> shift] ?? 0) * pairScale;
}

/** The wording half's share of the log-odds, which costs a small part of a whole pass. */
export function wordingLogOdds(network: Network, ids: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < ids.length; at++) sum += wordingAt(network, ids, at);
  return sum / Math.sqrt(ids.length + LENGTH_SMOOTHING);
}

/** `ids` are at most `WINDOW` tokens. */
export function runNetwork(network: Network, ids: readonly number[]): Pass {
  const pooled = convolve(network, ids);
  const hidden = hiddenLayer(network.hidden, pooled);
  const meaning = Math.min(unitOf(network.output, 0, hidden, 0, hidden.length), network.mostMeaning);
  return { ids, pooled, hidden, logOdds: meaning + wordingLogOdds(network, ids) };
}

/** A score for each kind of scam; the highest is the likeliest. */
export function kindScores({ output, kindWords, kindScale }: Network, { ids, hidden }: Pass): number[] {
  const scores = zeros(output.length / (hidden.length + 1) - 1);
  for (let kind = 0; kind < scores.length; kind++) scores[kind] = unitOf(output, kind + 1, hidden, 0, hidden.length);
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
function slopesOf({ hidden: layer, output }: Network, { pooled, hidden }: Pass): number[] {
  const slopes = zeros(pooled.length);
  const width = pooled.length / HEADS;
  for (let unit = 0; unit < hidden.length; unit++) {
    if (!hidden[unit]) continue;
    const weight = output[unit] ?? 0;
    const first = firstInput(unit, hidden.length, width);
    for (let input = 0; input < width; input++) {
      slopes[first + input] = (slopes[first + input] ?? 0) + weight * (layer[unit * (width + 1) + input] ?? 0);
    }
  }
  return slopes;
}

/** Each token's share of the log-odds: its activations times their slopes, plus its wording weights. */
export function tokenCredits(network: Network, pass: Pass): number[] {
  const { ids, pooled } = pass;
  const channels = pooled.length / 2;
  const smoothed = ids.length + LENGTH_SMOOTHING;
  const credits = zeros(ids.length);
  for (let at = 0; at < ids.length; at++) credits[at] = wordingAt(network, ids, at) / Math.sqrt(smoothed);
  const slopes = slopesOf(network, pass);
  if (pooled !== lastPooled) convolve(network, ids);
  const values = activations;
  for (let channel = 0; channel < channels; channel++) {
    const most = pooled[2 * channel] ?? 0;
    // A channel that never fired adds nothing.
    if (most === 0) continue;
    const first = channel * ids.length;
    const meanSlope = (slopes[2 * channel + 1] ?? 0) / smoothed;
    let peak = 0;
    for (let at = ids.length - 1; at >= 0; at--) {
      const value = values[first + at] ?? 0;
      if (value === most) peak = at;
      credits[at] = (credits[at] ?? 0) + value * meanSlope;
    }
    credits[peak] = (credits[peak] ?? 0) + most * (slopes[2 * channel] ?? 0);
  }
  return credits;
}
