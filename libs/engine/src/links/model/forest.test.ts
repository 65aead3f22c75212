import fc from 'fast-check';
import { Forest } from './forest.ts';

const value = fc.integer({ min: -4, max: 4 }).map((number) => number / 2);
const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof({ maxDepth: 5 }, value, fc.tuple(fc.nat(2), value, tie('tree'), tie('tree'))),
}));

function forestOf(trees) {
  const nodes = [];
  const add = (node) => {
    const at = nodes.length;
    if (!Array.isArray(node)) nodes.push([-1, node, 0]);
    else {
      nodes.push([node[0], node[1], 0]);
      add(node[2]);
      nodes[at][2] = add(node[3]);
    }
    return at;
  };
  const roots = trees.map(add);
  const column = (index) => nodes.map((node) => node[index]);
  return new Forest({
    roots,
    inputs: Int16Array.from(column(0)),
    values: Float64Array.from(column(1)),
    rights: Uint32Array.from(column(2)),
  });
}

const walk = (node, row) => (Array.isArray(node) ? walk(node[row[node[0]] > node[1] ? 3 : 2], row) : node);

test('scores as walking each tree does, also where an input equals a threshold', () => {
  fc.assert(
    fc.property(fc.array(tree), fc.tuple(value, value, value), (trees, row) => {
      expect(forestOf(trees).score(row)).toBe(trees.reduce((sum, each) => sum + walk(each, row), 0));
    }),
    { seed: 7 },
  );
});

test('refuses a split whose right child lies before it', () => {
  const trees = {
    roots: [0],
    inputs: Int16Array.of(0, -1),
    values: Float64Array.of(0, 1),
    rights: Uint32Array.of(0, 0),
  };
  expect(() => new Forest(trees)).toThrow('malformed');
});
