import { readdirSync, readFileSync } from 'node:fs';
import { STORED } from './stored.ts';

const ROOT = `${import.meta.dirname}/../../../..`;

function namesIn(folder, pattern) {
  return readdirSync(`${ROOT}/${folder}`, { recursive: true })
    .filter((path) => /(?<!test|stored)\.tsx?$/.test(path))
    .flatMap((path) => [...readFileSync(`${ROOT}/${folder}/${path}`, 'utf8').matchAll(pattern)])
    .map(([, name]) => name);
}

test('Cookie Settings lists every cookie, storage key and cache that the source names, and no other', () => {
  const used = [
    ...namesIn('services/gateway/src', /'(ss_\w+)'/g),
    ...namesIn('frontend/src', /(?:STORED_AS = |Stored\(|storageKey\()'([\w.-]+)'/g).map((key) => `scamsieve.${key}`),
    ...['frontend/src', 'frontend/service-worker', 'libs/contracts/src/site'].flatMap((folder) =>
      namesIn(folder, /'(scamsieve\.[\w.-]+)'/g),
    ),
  ];
  expect(STORED.flatMap(({ names }) => names).sort()).toEqual([...new Set(used)].sort());
});
