import { createEngine, type Engine } from '@scamsieve/engine/engine';
import { loadModels, type Models } from '@scamsieve/engine/models';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** The model files that the engine's package ships. */
export function readModels(): Promise<Models> {
  const folder = join(createRequire(import.meta.url).resolve('@scamsieve/engine/models'), '../../models');
  return loadModels((fileName) => readFile(join(folder, fileName)));
}

export const loadEngine = async (): Promise<Engine> => createEngine(await readModels());
