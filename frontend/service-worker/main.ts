import { SHARE_ACTION, SHARE_CACHE, SHARE_LANDING } from '@scamsieve/contracts/site/share-target';
import { answer, dropEarlierReleases, keepRelease, keepTexts } from './app-copy.ts';

declare const self: ServiceWorkerGlobalScope;

async function receiveShare(request: Request): Promise<Response> {
  try {
    // An earlier one must not be taken for this one, should this one fail.
    await caches.delete(SHARE_CACHE);
    const share = new Response(await request.formData());
    await (await caches.open(SHARE_CACHE)).put(SHARE_ACTION, share);
  } catch {
    // The page finds nothing, and says so.
  }
  return Response.redirect(SHARE_LANDING, 303);
}

self.addEventListener('install', (event) => event.waitUntil(keepRelease().then(() => self.skipWaiting())));

self.addEventListener('activate', (event) => event.waitUntil(dropEarlierReleases().then(() => self.clients.claim())));

self.addEventListener('message', (event) => event.waitUntil(keepTexts(String(event.data)).catch(() => undefined)));

self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  const { origin, pathname } = new URL(url);
  if (origin !== location.origin) return;
  if (method === 'POST' && pathname === SHARE_ACTION) return event.respondWith(receiveShare(event.request));
  const response = method === 'GET' && answer(event, pathname);
  if (response) event.respondWith(response);
});
