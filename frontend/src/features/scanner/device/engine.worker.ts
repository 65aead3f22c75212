import type { ScanRequest } from '@scamsieve/contracts/scan/request';
import type { Verdict } from '@scamsieve/contracts/scan/result';
import { createEngine, type Engine } from '@scamsieve/engine/engine';
import { loadModels } from '@scamsieve/engine/models';
import { forgetModelFiles, readModelFile } from './model-files.ts';

export interface EngineCall {
  /** Absent when the engine is only to get ready. */
  request?: ScanRequest;
  mayDownload: boolean;
}

export interface EngineReply {
  hasModels: boolean;
  verdict?: Verdict;
}

const rulesOnly = createEngine();
let whole: Engine | undefined;
let download: Promise<void> | undefined;

async function load(mayDownload: boolean): Promise<void> {
  try {
    whole = createEngine(await loadModels((name) => readModelFile(name, mayDownload)));
    await forgetModelFiles('earlier');
  } catch {
    // The rules run alone, and the result says so. A kept file may be the damaged one, so the next try starts afresh.
    if (mayDownload) await forgetModelFiles('all');
  }
}

async function answer({ request, mayDownload }: EngineCall): Promise<EngineReply> {
  if (!whole && mayDownload) await (download ??= load(true).finally(() => (download = undefined)));
  else if (!whole && request) await load(false);
  return { hasModels: whole !== undefined, verdict: request && (whole ?? rulesOnly).scan(request) };
}

addEventListener('message', ({ data, ports: [port] }: MessageEvent<EngineCall>) => {
  answer(data).then(
    (reply) => port?.postMessage(reply),
    () => port?.postMessage({ hasModels: false } satisfies EngineReply),
  );
});
