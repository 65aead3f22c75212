import { ask } from '../messages.ts';
import { t } from '../texts.ts';
import { pause, untilLoaded } from './waiting.ts';

const MARK = 'data-scamsieve-mark';
const BATCH = 100;
const LONGEST_URL = 4000;
const LONGEST_TEXT = 300;
/** Changes to a page come in bursts. */
const SETTLE_MS = 250;
const LOAD_PATIENCE_MS = 3000;
const IDLE_PATIENCE_MS = 1000;

/** Each link's address when it was last judged. */
let judged = new WeakMap<Element, string>();
let isOn = false;
let isDue = false;

const changes = new MutationObserver(() => schedule());
const whenIdle = (): Promise<unknown> =>
  Promise.race([pause(IDLE_PATIENCE_MS), new Promise((resolve) => requestIdleCallback(resolve))]);
const loaded = untilLoaded(LOAD_PATIENCE_MS);

/** A mark in a draft would be sent with it. */
const isWorthJudging = (link: HTMLAnchorElement | HTMLAreaElement): boolean =>
  /^https?:$/u.test(link.protocol) && link.host !== location.host && !link.isContentEditable;

async function markNew(): Promise<void> {
  await loaded;
  await whenIdle();
  isDue = false;
  const fresh = [...document.links].filter((link) => judged.get(link) !== link.href);
  for (const link of fresh) judged.set(link, link.href);
  while (isOn && fresh.length > 0) {
    const batch = fresh.splice(0, BATCH);
    const links = batch.filter(isWorthJudging);
    const asked = links.map(({ href, textContent }) => ({
      url: href.slice(0, LONGEST_URL),
      text: textContent.trim().slice(0, LONGEST_TEXT),
    }));
    const verdicts = asked.length > 0 ? await ask('judgeLinks', asked) : [];
    const dangerous = new Set(links.filter((_, index) => verdicts[index]));
    for (const link of batch) {
      if (isOn && dangerous.has(link)) link.setAttribute(MARK, t('mark'));
      else link.removeAttribute(MARK);
    }
    await whenIdle();
  }
}

function schedule(delay = SETTLE_MS): void {
  if (isDue) return;
  isDue = true;
  pause(delay)
    .then(markNew)
    .catch(() => changes.disconnect());
}

/** Marks the dangerous links, now and as they appear. It waits for the page to load, and works in idle moments. */
export function markLinks(isWanted: boolean): void {
  const wasOn = isOn;
  isOn = isWanted;
  judged = new WeakMap();
  if (isWanted) {
    void loaded.then(
      () => isOn && changes.observe(document, { subtree: true, childList: true, attributeFilter: ['href'] }),
    );
    schedule(0);
  } else if (wasOn) {
    changes.disconnect();
    for (const link of document.querySelectorAll(`[${MARK}]`)) link.removeAttribute(MARK);
  }
}
