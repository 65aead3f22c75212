import { storageKey } from '../../shared/storage.ts';

const STORED_AS = storageKey('return-path');
const SITE = 'https://site.invalid';

/** A page of this site other than the sign-in pages; the home page for anything else. */
export function returnPath(wanted: unknown): string {
  if (typeof wanted !== 'string' || !wanted.startsWith('/')) return '/';
  try {
    const { origin, pathname, search, hash } = new URL(wanted, SITE);
    return origin === SITE && !/^\/(?:\/|auth(?:\/|$))/iu.test(pathname) ? pathname + search + hash : '/';
  } catch {
    return '/';
  }
}

/** A provider sends the browser back to a bare /auth, so the way on waits in this tab's storage. */
export function keepReturnPath(path: string | undefined): void {
  try {
    if (path === undefined) sessionStorage.removeItem(STORED_AS);
    else sessionStorage.setItem(STORED_AS, path);
  } catch {
    // The home page will do.
  }
}

export function keptReturnPath(): string | null {
  try {
    return sessionStorage.getItem(STORED_AS);
  } catch {
    return null;
  }
}
