import fc from '../../node_modules/fast-check/lib/fast-check.js';

/** Stands in for fast-check under `npm run fuzz`, so that every property runs longer and from another seed. */
const lengthen = ({ seed = 0, numRuns = 100, ...rest } = {}) => ({
  ...rest,
  seed: seed + 1000 * Number(process.env.FUZZ_SEED ?? 1),
  numRuns: numRuns * Number(process.env.FUZZ_TIMES ?? 10),
});

export default {
  ...fc,
  assert: (property, options) => fc.assert(property, lengthen(options)),
  sample: (arbitrary, options) => fc.sample(arbitrary, lengthen(options)),
};
