import { ReadError, type Job, type Progress, type Read, type ReaderMessage } from './protocol.ts';

/** Tesseract never answers when a download of its own breaks off. */
const LONGEST_SILENCE_MS = 180_000;

/** Each job has a worker of its own, so that the page never freezes and stopping frees everything. */
export function callReader(job: Job, onProgress?: (progress: Progress) => void, signal?: AbortSignal): Promise<Read> {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  let silence: number | undefined;
  return new Promise<Read>((resolve, reject) => {
    const giveUp = (): void => reject(new ReadError('unavailable'));
    function waitAgain(): void {
      clearTimeout(silence);
      silence = window.setTimeout(giveUp, LONGEST_SILENCE_MS);
    }
    worker.onerror = giveUp;
    worker.onmessage = ({ data }: MessageEvent<ReaderMessage>) => {
      waitAgain();
      if ('progress' in data) onProgress?.(data.progress);
      else if ('read' in data) resolve(data.read);
      else reject(new ReadError(data.problem));
    };
    signal?.addEventListener('abort', giveUp);
    waitAgain();
    worker.postMessage(job);
  }).finally(() => {
    clearTimeout(silence);
    worker.terminate();
  });
}
