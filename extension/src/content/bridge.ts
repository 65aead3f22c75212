import { BRIDGE_ATTRIBUTE, FACTS_ANSWERED, FACTS_ASKED, type BrowserFacts } from '@scamsieve/contracts/checkup/bridge';
import { ask } from '../messages.ts';

let isOffered = false;

/** Any other page gets no answer. */
export function offerCheckup(isOwnServer: boolean): void {
  if (isOwnServer !== isOffered) document.documentElement.toggleAttribute(BRIDGE_ATTRIBUTE, isOwnServer);
  isOffered = isOwnServer;
}

function answer(facts?: BrowserFacts): void {
  if (isOffered) postMessage({ type: FACTS_ANSWERED, facts }, location.origin);
}

addEventListener('message', ({ source, origin, data }: MessageEvent<{ type?: unknown } | null>) => {
  if (!isOffered || source !== window || origin !== location.origin || data?.type !== FACTS_ASKED) return;
  ask('checkUp', null).then(
    (isAsking) => isAsking || answer(),
    () => answer(),
  );
});

// The window that asks for consent connects here, so closing it counts as a refusal.
chrome.runtime.onConnect.addListener((port) => {
  let facts: BrowserFacts | undefined;
  port.onMessage.addListener((sent: BrowserFacts) => {
    facts = sent;
    answer(facts);
    port.disconnect();
  });
  port.onDisconnect.addListener(() => facts ?? answer());
});
