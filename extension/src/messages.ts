import type { Requests } from './background/page-requests.ts';
import type { ContentRequests } from './background/content-requests.ts';
import type { TextId } from './texts.ts';

type All = Requests & ContentRequests;

export type Reply = { value: unknown; fault?: undefined } | { fault: TextId };

/** What the background tells content scripts: that their page, the settings or the lists have changed. */
export const LOOK_AGAIN = 'look_again';

/** A failure that has a text for the reader. */
export class Fault extends Error {
  constructor(readonly text: TextId) {
    super(text);
  }
}

/** Asks the background. Rejects with a `Fault`. */
export async function ask<Name extends keyof All>(
  name: Name,
  ...request: Parameters<All[Name]> extends [infer First, ...unknown[]] ? [First] : []
): Promise<Awaited<ReturnType<All[Name]>>> {
  const reply = await chrome.runtime.sendMessage<unknown, Reply | undefined>({ name, request: request[0] });
  if (!reply || reply.fault) throw new Fault(reply?.fault ?? 'failed');
  return reply.value as Awaited<ReturnType<All[Name]>>;
}
