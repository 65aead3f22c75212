const ADDRESSES = import.meta.glob<string>('../../../../../libs/engine/models/*', {
  query: '?url',
  import: 'default',
  eager: true,
});
const CACHE_NAME = 'scamsieve.models';

/** Undefined on plain http, and where the browser blocks storage. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(CACHE_NAME);
  } catch {
    return undefined;
  }
}

/** A model file from the device's storage. With `mayDownload`, a missing one is fetched and kept. */
export async function readModelFile(name: string, mayDownload: boolean): Promise<Uint8Array> {
  const address = Object.entries(ADDRESSES).find(([path]) => path.endsWith(`/${name}`))?.[1];
  const cache = await openCache();
  const kept = address && (await cache?.match(address));
  if (kept) return new Uint8Array(await kept.arrayBuffer());
  if (!address || !mayDownload) throw new Error(`${name} is not on this device.`);

  const response = await fetch(address);
  if (!response.ok) throw new Error(`${name} could not be downloaded.`);
  const bytes = await response.arrayBuffer();
  // Storage may be full. The models then last until the page closes.
  await cache?.put(address, new Response(bytes)).catch(() => undefined);
  return new Uint8Array(bytes);
}

/** Removes the files of earlier releases or, with `all`, every one. */
export async function forgetModelFiles(which: 'earlier' | 'all'): Promise<void> {
  const cache = await openCache();
  for (const request of (await cache?.keys()) ?? []) {
    const isCurrent = Object.values(ADDRESSES).some((address) => request.url.endsWith(address));
    if (which === 'all' || !isCurrent) await cache?.delete(request);
  }
}
