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
