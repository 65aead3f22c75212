import { Batcher } from './batcher.ts';

test('what arrives during a batch forms the next, and each item gets its own result', async () => {
  const batches = [];
  const late = [];
  const batcher = new Batcher(
    async (items) => {
      if (batches.push(items) === 1) late.push(batcher.add(3), batcher.add(4));
      return items.map((item) => item * 10);
    },
    { max: 10 },
  );
  expect(await Promise.all([batcher.add(1), batcher.add(2)])).toEqual([10, 20]);
  expect(await Promise.all(late)).toEqual([30, 40]);
  expect(batches).toEqual([
    [1, 2],
    [3, 4],
  ]);
});

test('batches keep to their weight, and an overweight item goes alone', async () => {
  const batches = [];
  const batcher = new Batcher(async (items) => void batches.push(items), { max: 10, weigh: (item) => item });
  for (const item of [4, 6, 1, 99, 2]) void batcher.add(item);
  await batcher.settled();
  expect(batches).toEqual([[4, 6], [1], [99], [2]]);
});

test('a failure rejects its own batch only', async () => {
  const batcher = new Batcher(async ([item]) => (item === 'bad' ? Promise.reject(new Error('No')) : [item]), {
    max: 1,
  });
  const results = await Promise.allSettled([batcher.add('bad'), batcher.add('good')]);
  expect(results).toMatchObject([{ status: 'rejected' }, { value: 'good' }]);
});
