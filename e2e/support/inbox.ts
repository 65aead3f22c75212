import { eventually } from './client.ts';

/** `url` must be a gateway's own address: the inbox refuses what comes through a proxy. */
export async function readInbox(url: string, to = '') {
  const response = await fetch(`${url}/api/inbox?${new URLSearchParams({ to })}`);
  const body = await response.json();
  if (!response.ok) throw new Error(`The inbox answered ${response.status}: ${body.detail}`);
  return body.items;
}

/** The newest mail or text message to `to` whose subject or text matches, once there is one. */
export function waitForMail(url: string, to: string, match = /(?:)/) {
  return eventually(async () => {
    const items = await readInbox(url, to);
    const found = items.find(({ subject, text }) => [subject, text].some((part) => part.search(match) >= 0));
    if (!found) throw new Error(`None of the ${items.length} messages to ${to} matches ${match}.`);
    return found;
  });
}
