import i18next from 'i18next';

/** Has the service worker keep the app, and its texts in the reader's language. Plain http has no such worker. */
export function keepOfflineCopy(): void {
  if (!import.meta.env?.PROD) return;
  try {
    const workers = navigator.serviceWorker;
    const keepTexts = (): void => void workers.ready.then(({ active }) => active?.postMessage(i18next.language));
    // Blocked storage or a lost connection refuses it, and the site works without it.
    workers.register('/sw.js').then(keepTexts, () => undefined);
    workers.addEventListener('controllerchange', keepTexts);
    i18next.on('languageChanged', keepTexts);
  } catch {
    return;
  }
}
