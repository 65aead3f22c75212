import { createEngine, type Engine } from '@scamsieve/engine/engine';
import { loadModels } from '@scamsieve/engine/models';
import { readFile } from 'node:fs/promises';

const MODELS = new URL('../../libs/engine/models/', import.meta.url);

/** The engine with this checkout's model files. */
export async function loadEngine(): Promise<Engine> {
  return createEngine(await loadModels((fileName) => readFile(new URL(fileName, MODELS))));
}
