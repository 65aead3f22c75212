import { createEngine, type Engine } from '@scamsieve/engine/engine';
import { loadModels } from '@scamsieve/engine/models';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** The engine with the model files that its package ships. */
export async function loadEngine(): Promise<Engine> {
  const folder = join(createRequire(import.meta.url).resolve('@scamsieve/engine/models'), '../../models');
  return createEngine(await loadModels((fileName) => readFile(join(folder, fileName))));
}
