import { useEffect } from 'react';

const UNATTENDED_MS = 5000;
const SIGNS_OF_USE = ['pointerdown', 'keydown', 'input'];

/** Runs `prepare` once the page is in use or has been open a while, so that it never delays the first load. */
export function useSoon(prepare: () => unknown): void {
  useEffect(() => {
    const waiting = new AbortController();
    const { signal } = waiting;
    const timer = setTimeout(run, UNATTENDED_MS);
    signal.addEventListener('abort', () => clearTimeout(timer));
    for (const type of SIGNS_OF_USE) addEventListener(type, run, { signal });
    function run(): void {
      waiting.abort();
      prepare();
    }
    return () => waiting.abort();
  }, [prepare]);
}
