import { ask } from '../messages.ts';
import { addresses } from './addresses.ts';
import { isSecretField } from './secret-field.ts';

let isWatching = false;
let told = new WeakSet<Element>();

export function watchTyping(isWanted: boolean): void {
  isWatching = isWanted;
  told = new WeakSet();
}

/** Extensions may look inside a closed shadow root, in Firefox by a property and in Chromium by a call. */
function innermost(element: Element | null): Element | null {
  if (!(element instanceof HTMLElement)) return element;
  const { dom } = chrome as Partial<typeof chrome>;
  const { openOrClosedShadowRoot } = element as { openOrClosedShadowRoot?: ShadowRoot | null };
  const root = dom ? dom.openOrClosedShadowRoot(element) : openOrClosedShadowRoot;
  return root?.activeElement ? innermost(root.activeElement) : element;
}

function onTyping(event: Event): void {
  if (!isWatching || !event.isTrusted || (event instanceof KeyboardEvent && event.key.length > 1)) return;
  const field = innermost(event.target instanceof Element ? event.target : null);
  if (!(field instanceof HTMLInputElement) || told.has(field) || !isSecretField(field)) return;
  told.add(field);
  // What was typed is not passed on, not even to the background.
  ask('typing', addresses()).catch(() => undefined);
}

/** A page that cancels a key and writes it into the field itself causes no `input`. */
function listen(): void {
  for (const type of ['input', 'keydown']) addEventListener(type, onTyping, true);
}

// Added before any script of the page has run, so none can stop the event on its way here.
listen();
// Writing a new document over the old one removes every listener.
new MutationObserver(listen).observe(document, { childList: true });
