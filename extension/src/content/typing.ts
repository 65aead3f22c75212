import { ask } from '../messages.ts';
import { isSecretField } from './secret-field.ts';

let isWatching = false;
let warned = new WeakSet<EventTarget>();

export function watchTyping(isWanted: boolean): void {
  isWatching = isWanted;
  if (!isWanted) warned = new WeakSet();
}

// Added before any script of the page has run, so none can stop the event on its way here.
addEventListener(
  'input',
  (event) => {
    const [field] = isWatching && event.isTrusted ? event.composedPath() : [];
    if (!(field instanceof HTMLInputElement) || warned.has(field) || !isSecretField(field)) return;
    warned.add(field);
    // What was typed is not passed on, not even to the background.
    ask('typing', null).catch(() => undefined);
  },
  true,
);
