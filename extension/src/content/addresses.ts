const openedWith = location.href;

/** A page can rewrite its address, so it also answers for the one that it was opened with. */
export const addresses = (): string[] => [location.href, openedWith];
