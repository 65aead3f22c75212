import type { EngineCall, EngineReply } from './engine.worker.ts';

interface Running {
  worker: Worker;
  failed: Promise<undefined>;
}

let running: Running | undefined;

function start(): Running {
  const worker = new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' });
  const failed = new Promise<undefined>((resolve) => {
    worker.addEventListener('error', () => {
      worker.terminate();
      running = undefined;
      resolve(undefined);
    });
  });
  return { worker, failed };
}

/** Undefined when the engine could not be fetched or run. The next call tries again. */
export async function callEngine(call: EngineCall): Promise<EngineReply | undefined> {
  if (typeof Worker === 'undefined') return undefined;
  const { worker, failed } = (running ??= start());
  const { port1, port2 } = new MessageChannel();
  const reply = new Promise<EngineReply>((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<EngineReply>) => resolve(data);
  });
  worker.postMessage(call, [port2]);
  return Promise.race([reply, failed]).finally(() => port1.close());
}

/** Starts the engine while the server is still there to give it. */
export function prepareEngine(): void {
  void callEngine({ mayDownload: false });
}
