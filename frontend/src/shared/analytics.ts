import { MAX_EVENTS_AT_ONCE, type AnalyticsEvent } from '@scamsieve/contracts/analytics/events';
import { readConsent } from './consent.ts';

/** Events travel together, and after the work that caused them. */
const GATHER_MS = 5000;

const waiting: AnalyticsEvent[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

function send(): void {
  clearTimeout(timer);
  document.removeEventListener('visibilitychange', send);
  const events = waiting.splice(0);
  if (!readConsent()?.analytics) return;
  // Without cookies or the page's address, so that a count names nobody. A lost one is not worth an error.
  fetch('/api/analytics', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ events }),
    credentials: 'omit',
    referrerPolicy: 'origin',
    keepalive: true,
  }).catch(() => undefined);
}

/** Adds one to this server's count of `event`, if the visitor has agreed to that. */
export function track(event: AnalyticsEvent): void {
  if (!readConsent()?.analytics) return;
  if (waiting.push(event) === MAX_EVENTS_AT_ONCE) return send();
  if (waiting.length > 1) return;
  timer = setTimeout(send, GATHER_MS);
  document.addEventListener('visibilitychange', send);
}
