import { readdirSync, readFileSync } from 'node:fs';

const dependenciesOf = (folder) =>
  Object.entries(JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).dependencies);

test("the installable package depends on exactly what the servers' workspaces do", () => {
  const workspaces = [
    'cli',
    ...['libs', 'services'].flatMap((parent) => readdirSync(parent).map((name) => `${parent}/${name}`)),
  ];
  const needed = workspaces.flatMap(dependenciesOf).filter(([name]) => !name.startsWith('@scamsieve/'));
  expect(new Set(dependenciesOf('.').map(String))).toEqual(new Set(needed.map(String)));
});
