import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parseAst } from 'vite';

const ROUTE_TABLE = new URL('../src/app/app.tsx', import.meta.url);

function pathOf({ attributes }) {
  const value = attributes.find(({ name }) => name?.name === 'path')?.value;
  const literal = value?.expression?.callee?.name === 'brandedPath' ? value.expression.arguments[0] : value;
  if (literal && literal.type !== 'Literal')
    throw new Error('Write each path in app.tsx as a string, so that the gateway can be told of it.');
  return literal?.value;
}

function routesIn(node, base) {
  if (typeof node !== 'object' || node === null) return [];
  const own = node.openingElement?.name.name === 'Route' ? pathOf(node.openingElement) : undefined;
  if (own === '*') return [];
  const path = own ? posix.resolve(base, own) : base;
  return [...(own ? [path] : []), ...Object.values(node).flatMap((child) => routesIn(child, path))];
}

/** The paths of the app's route table, read from its source so that no second list can fall behind. */
export function readRoutes() {
  return [...new Set(['/', ...routesIn(parseAst(readFileSync(ROUTE_TABLE, 'utf8'), { lang: 'tsx' }), '/')])];
}
