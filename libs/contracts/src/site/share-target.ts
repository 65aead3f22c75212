/** Where the system posts what another app shares. The service worker takes it, so it never reaches the server. */
export const SHARE_ACTION = '/share';
export const SHARE_FIELDS = { title: 'title', text: 'text', url: 'url', files: 'files' } as const;

/** The page that then opens, and the cache in which the share waits for it. */
export const SHARE_MARK = 'shared';
export const SHARE_LANDING = `/?${SHARE_MARK}#scan-section`;
export const SHARE_CACHE = 'scamsieve.shared';
