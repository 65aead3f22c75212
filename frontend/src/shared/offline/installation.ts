import { useSyncExternalStore } from 'react';

/** An offer while the browser is ready to install the app. Only Chromium makes one. */
type Installation = 'installed' | { accept: () => void } | undefined;

let installation: Installation;
const listeners = new Set<() => void>();

function change(next: Installation): void {
  installation = next;
  for (const listener of listeners) listener();
}

/** The offer comes once, soon after the page loads, and is kept for the page that shows it. */
export function watchInstallation(): void {
  if (matchMedia('(display-mode: standalone)').matches) change('installed');
  addEventListener('appinstalled', () => change('installed'));
  addEventListener('beforeinstallprompt', (offer) =>
    change({
      accept() {
        change(undefined);
        void (offer as Event & { prompt: () => Promise<unknown> }).prompt();
      },
    }),
  );
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useInstallation = (): Installation => useSyncExternalStore(subscribe, () => installation);
