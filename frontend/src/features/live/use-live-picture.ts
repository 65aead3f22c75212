import type { LivePicture } from '@scamsieve/contracts/live/picture';
import { useSyncExternalStore } from 'react';

const RETRY_MS = 30_000;

export interface Live {
  picture?: LivePicture;
  /** The picture, if there is one, is no longer kept up to date. */
  isCut: boolean;
}

// One stream serves every part of the page.
let live: Live = { isCut: false };
const listeners = new Set<() => void>();
let stream: EventSource | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

function update(change: Partial<Live>): void {
  live = { ...live, ...change };
  for (const listener of listeners) listener();
}

/** A browser retries a stream that was lost, but not one that was refused. */
async function makeDoWithoutStream(): Promise<void> {
  retry = setTimeout(reconnect, RETRY_MS);
  const response = await fetch('/api/live');
  if (response.ok) update({ picture: (await response.json()) as LivePicture });
}

/** A hidden tab holds no stream, because browsers allow a site only six connections. */
function reconnect(): void {
  clearTimeout(retry);
  stream?.close();
  stream = undefined;
  if (listeners.size === 0 || document.hidden) return;
  stream = new EventSource('/api/live/stream');
  stream.onmessage = ({ data }: MessageEvent<string>) =>
    update({ picture: JSON.parse(data) as LivePicture, isCut: false });
  stream.addEventListener('outage', () => update({ isCut: true }));
  stream.onerror = () => {
    update({ isCut: true });
    if (stream?.readyState === EventSource.CLOSED) makeDoWithoutStream().catch(() => undefined);
  };
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  if (listeners.size === 1) {
    document.addEventListener('visibilitychange', reconnect);
    reconnect();
  }
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    document.removeEventListener('visibilitychange', reconnect);
    reconnect();
  };
}

export const useLivePicture = (): Live => useSyncExternalStore(subscribe, () => live);
