import type { ClipboardEvent } from 'react';

const TARGET = /\shref\s{0,9}=\s{0,9}["']?([^"'\s>#][^"'\s>]*)/giu;

/** Whether copied HTML has a link whose target its plain text does not show. */
export function hidesTargets(html: string, plain: string): boolean {
  for (const [, target = ''] of html.matchAll(TARGET)) {
    if (!/^mailto:/iu.test(target) && !plain.includes(target.replaceAll('&amp;', '&').replace(/\/$/u, ''))) return true;
  }
  return false;
}

/**
 * The browser pastes the plain text, so nothing is lost. This then swaps in a text that has the links' real targets.
 * Undefined when there are none to add. Rejects when the reader could not be fetched.
 */
export function keepLinkTargets(event: ClipboardEvent<HTMLTextAreaElement>): Promise<string | undefined> | undefined {
  const { clipboardData, currentTarget: field } = event;
  const html = clipboardData.getData('text/html');
  const plain = clipboardData.getData('text/plain').replace(/\r\n?/gu, '\n');
  if (!hidesTargets(html, plain)) return undefined;
  const start = field.selectionStart;
  return import('./reading/call-reader.ts')
    .then(({ callReader }) => callReader({ html }))
    .then(({ content }) => {
      const { value } = field;
      return value.startsWith(plain, start)
        ? value.slice(0, start) + content + value.slice(start + plain.length)
        : undefined;
    });
}
