import { ask } from '../messages.ts';
import { languageAttributes, t } from '../texts.ts';
import { addresses } from './addresses.ts';
import { pause } from './waiting.ts';

const GUARD_MS = 300;
/** An honest page may clear itself once or twice as it starts. */
const MOST_REMOVALS = 4;
const HOST_STYLE = 'all: initial !important; display: block !important; position: absolute !important';

/** Styled through the object model, which a page's Content Security Policy does not govern. */
function styled(tag: string, style: string, text = ''): HTMLElement {
  const element = document.createElement(tag);
  element.style.cssText = style;
  element.textContent = text;
  return element;
}

function createBox(reason: string, onClose: () => void): HTMLElement {
  const box = styled(
    'div',
    `inset: auto; inset-block-end: 16px; inset-inline-end: 16px; box-sizing: border-box; margin: 0; padding: 16px;
     width: min(400px, 100vw - 32px); border: 2px solid #855100; border-radius: 12px; background: #fff5dc;
     color: #12213a; box-shadow: 0 8px 28px #0004; font: 17px/1.45 system-ui, sans-serif; overflow-wrap: anywhere`,
  );
  Object.assign(box, { popover: 'manual', role: 'alert' }, languageAttributes());
  const close = styled(
    'button',
    `min-height: 44px; padding: 0 20px; border: 1px solid #74839a; border-radius: 10px; background: #fff;
     color: inherit; font: inherit; font-weight: 600; cursor: pointer`,
    t('close'),
  );
  close.addEventListener('click', ({ isTrusted }) => isTrusted && onClose());
  box.append(
    styled('div', 'color: #475770; font-size: 14px', 'ScamSieve'),
    styled('strong', 'font-size: 19px', t('noticeTitle')),
    styled('p', 'margin: 6px 0 12px', reason),
    close,
  );
  return box;
}

let remove: (() => void) | undefined;
let shownReason: string | undefined;

/**
 * The page cannot see inside the notice. It can remove or restyle what holds it, which is then undone.
 * If it keeps at it, the notice moves to a window of its own.
 */
export function showNotice(reason: string | undefined): void {
  if (reason === shownReason) return;
  shownReason = reason;
  remove?.();
  if (reason === undefined) return;
  const host = document.createElement('div');
  const box = createBox(reason, () => remove?.());
  host.attachShadow({ mode: 'closed' }).append(box);
  // The first round puts it in place.
  let removals = -1;
  function guard(): void {
    const root = document.documentElement as HTMLElement | null;
    if (!root) return;
    const isHidden = !document.hidden && !box.checkVisibility({ checkVisibilityCSS: true });
    if (isHidden && ++removals === MOST_REMOVALS) ask('noticeRemoved', addresses()).catch(() => undefined);
    host.style.cssText = HOST_STYLE;
    if (host.parentNode !== root) root.append(host);
    if (!box.matches(':popover-open')) box.showPopover();
  }
  let isRemoved = false;
  function keepGuarding(): void {
    if (isRemoved) return;
    void pause(GUARD_MS).then(keepGuarding);
    guard();
  }
  keepGuarding();
  remove = () => {
    isRemoved = true;
    host.remove();
  };
}
