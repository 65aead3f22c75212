import { useSyncExternalStore } from 'react';
import { readStored, storageKey, writeStored } from './storage.ts';

export const COOKIE_SETTINGS_PATH = '/cookie-settings';

const STORED_AS = 'consent';
/** After this, the visitor is asked again. */
export const CONSENT_DAYS = 365;

/** What needs the visitor's agreement. */
export const PURPOSES = ['analytics', 'referral'] as const;
export type Consent = Record<(typeof PURPOSES)[number], boolean>;

const listeners = new Set<() => void>();
/** Stands in for storage that the browser refuses, until the page is closed. */
let unstored: string | undefined;

const readChoice = (): string | undefined => unstored ?? readStored(STORED_AS);

function toConsent(choice = '{}'): Consent | undefined {
  try {
    const { analytics, referral, at } = JSON.parse(choice) as Record<string, unknown>;
    const isFresh = typeof at === 'number' && Date.now() - at < CONSENT_DAYS * 86_400_000;
    return isFresh ? { analytics: analytics === true, referral: referral === true } : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined until the visitor has chosen, which allows nothing. */
export const readConsent = (): Consent | undefined => toConsent(readChoice());

export function saveConsent(consent: Consent): void {
  const choice = JSON.stringify({ ...consent, at: Date.now() });
  unstored = writeStored(STORED_AS, choice) ? undefined : choice;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  const followOtherTabs = ({ key }: StorageEvent): void => {
    if (key === null || key === storageKey(STORED_AS)) listener();
  };
  listeners.add(listener);
  addEventListener('storage', followOtherTabs);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', followOtherTabs);
  };
}

export function useConsent(): Consent | undefined {
  return toConsent(useSyncExternalStore(subscribe, readChoice));
}
