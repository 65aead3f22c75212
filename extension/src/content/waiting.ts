/** Not a timer: a page shares their numbers with its content scripts, and could clear them. */
export const pause = (ms: number): Promise<unknown> =>
  new Promise((resolve) => AbortSignal.timeout(ms).addEventListener('abort', resolve));

/** A page can put off its load event for ever, so this waits no longer than `patienceMs`. */
export const untilLoaded = (patienceMs: number): Promise<unknown> =>
  Promise.race([pause(patienceMs), new Promise((resolve) => addEventListener('load', resolve, { once: true }))]);
