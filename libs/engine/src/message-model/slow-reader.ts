import type { Tensors } from './tensors.ts';
import { LENGTH_SMOOTHING, WINDOW } from './fast-reader.ts';

/** A filter sees a token and its two neighbours. */
const WIDTH = 3;
/**
 * Vectors and filters are whole numbers whose sums stay within half of this. So one double holds two filters' weights,
 * and one multiplication serves both exactly.
 */
const LANE = 2 ** 26;
/** So many pairs of filters, and so many tokens, are worked on together. Reading memory is where the time goes. */
const BLOCK = 4;
const TOKENS = 3;

/**
 * Token vectors → a convolution → each filter's maximum and mean → a hidden layer → log-odds.
 * training/messages/slow_reader.py does the same sums.
 */
export class SlowReader {
  private readonly vectors: Int8Array;
  /** For each filter, a scale and a bias. */
  private readonly scales: Float32Array;
  /** By block, then by input, then by pair of filters. */
  private readonly pairs: Float64Array;
  /** For each unit, its weights and then its bias. */
  private readonly hidden: Float32Array;
  private readonly output: Float32Array;
  private readonly channels: number;
  /** Room that every call uses again. */
  private readonly inputs: Float64Array;
  private readonly sums = new Float64Array(TOKENS * BLOCK);
  private readonly pooled: Float64Array;
  private readonly units: Float64Array;

  constructor(tensors: Tensors) {
    this.vectors = tensors.int8('vectors');
    this.scales = tensors.float32('filter_scales');
    this.hidden = tensors.float32('hidden');
    this.output = tensors.float32('output');
    const filters = tensors.int16('filters');
    const size = filters.length / (this.scales.length / 2);
    this.channels = size / WIDTH;
    this.pairs = Float64Array.from({ length: filters.length / 2 }, (_, at) => {
      const pair = Math.floor(at / (BLOCK * size)) * BLOCK + (at % BLOCK);
      const weight = 2 * pair * size + (Math.floor(at / BLOCK) % size);
      return (filters[weight] ?? 0) + (filters[weight + size] ?? 0) * LANE;
    });
    this.inputs = new Float64Array((WINDOW + WIDTH + TOKENS) * this.channels);
    this.pooled = new Float64Array(this.scales.length);
    this.units = new Float64Array(this.output.length - 1);
  }

  /** `ids` are at most `WINDOW` tokens. */
  logOdds(ids: readonly number[]): number {
    const { channels, inputs, pooled, units, vectors } = this;
    // Zeros stand before the first token and after the last.
    inputs.fill(0, (ids.length + 1) * channels, (ids.length + 2) * channels);
    ids.forEach((id, at) => {
      for (let channel = 0; channel < channels; channel++) {
        inputs[(at + 1) * channels + channel] = vectors[id * channels + channel] ?? 0;
      }
    });
    pooled.fill(0);
    for (let pair = 0; pair < pooled.length / 4; pair += BLOCK) {
      for (let at = 0; at < ids.length; at += TOKENS) {
        this.convolve(pair, at);
        this.pool(pair, Math.min(TOKENS, ids.length - at) * BLOCK);
      }
    }
    const toMean = 2 / (ids.length + LENGTH_SMOOTHING);
    for (let at = 1; at < pooled.length; at += 2) pooled[at] = (pooled[at] ?? 0) * toMean;
    for (let unit = 0; unit < units.length; unit++) units[unit] = Math.max(0, unitOf(this.hidden, unit, pooled));
    return unitOf(this.output, 0, units);
  }

  /** Fills `sums` for one block of filters, at a token and the next two. */
  private convolve(pair: number, at: number): void {
    const { channels, inputs, pairs, sums } = this;
    const size = WIDTH * channels;
    let a0 = 0;
    let a1 = 0;
    let a2 = 0;
    let a3 = 0;
    let b0 = 0;
    let b1 = 0;
    let b2 = 0;
    let b3 = 0;
    let c0 = 0;
    let c1 = 0;
    let c2 = 0;
    let c3 = 0;
    for (let input = at * channels, end = input + size, weight = pair * size; input < end; input++, weight += BLOCK) {
      const a = inputs[input] ?? 0;
      const b = inputs[input + channels] ?? 0;
      const c = inputs[input + 2 * channels] ?? 0;
      const w0 = pairs[weight] ?? 0;
      const w1 = pairs[weight + 1] ?? 0;
      const w2 = pairs[weight + 2] ?? 0;
      const w3 = pairs[weight + 3] ?? 0;
      a0 += a * w0;
      a1 += a * w1;
      a2 += a * w2;
      a3 += a * w3;
      b0 += b * w0;
      b1 += b * w1;
      b2 += b * w2;
      b3 += b * w3;
      c0 += c * w0;
      c1 += c * w1;
      c2 += c * w2;
      c3 += c * w3;
    }
    sums[0] = a0;
    sums[1] = a1;
    sums[2] = a2;
    sums[3] = a3;
    sums[4] = b0;
    sums[5] = b1;
    sums[6] = b2;
    sums[7] = b3;
    sums[8] = c0;
    sums[9] = c1;
    sums[10] = c2;
    sums[11] = c3;
  }

  /** Parts each of the first `count` sums into its two filters', and takes them into their maxima and totals. */
  private pool(pair: number, count: number): void {
    const { pooled, scales, sums } = this;
    for (let index = 0; index < 2 * count; index++) {
      const both = sums[index >> 1] ?? 0;
      const high = Math.floor(both / LANE + 0.5);
      const at = 4 * pair + 2 * (index % (2 * BLOCK));
      const sum = (index & 1 ? high : both - high * LANE) * (scales[at] ?? 0) + (scales[at + 1] ?? 0);
      // The positive part by way of the absolute value: a branch here would often be mispredicted.
      pooled[at + 1] = (pooled[at + 1] ?? 0) + (sum + Math.abs(sum)) * 0.5;
      if (sum > (pooled[at] ?? 0)) pooled[at] = sum;
    }
  }
}

function unitOf(layer: Float32Array, unit: number, inputs: Float64Array): number {
  const row = unit * (inputs.length + 1);
  let even = layer[row + inputs.length] ?? 0;
  let odd = 0;
  // Two sums, so that one addition need not wait for the last. Every width is even.
  for (let index = 0; index < inputs.length; index += 2) {
    even += (layer[row + index] ?? 0) * (inputs[index] ?? 0);
    odd += (layer[row + index + 1] ?? 0) * (inputs[index + 1] ?? 0);
  }
  return even + odd;
}
