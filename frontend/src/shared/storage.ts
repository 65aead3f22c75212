// Browsers may block local storage or let it fill up, and the app must work either way.

export const storageKey = (name: string): string => `scamsieve.${name}`;

export function readStored(name: string): string | undefined {
  try {
    return localStorage.getItem(storageKey(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores `value`, or removes it when undefined. False when the browser refused. */
export function writeStored(name: string, value: string | undefined): boolean {
  try {
    if (value === undefined) localStorage.removeItem(storageKey(name));
    else localStorage.setItem(storageKey(name), value);
    return true;
  } catch {
    return false;
  }
}

const NEARLY_FULL = 0.9 * 5 * 1024 * 1024;

/** False when storage is blocked, or holds over 90% of the 5 MB that browsers give. */
export function hasStorageRoom(): boolean {
  if (!writeStored('probe', '1') || !writeStored('probe', undefined)) return false;
  const entries = Object.entries<string>(localStorage);
  return entries.reduce((used, [key, value]) => used + key.length + value.length, 0) <= NEARLY_FULL;
}
