import {
  BRIDGE_ATTRIBUTE,
  FACTS_ANSWERED,
  FACTS_ASKED,
  type BrowserFacts,
  type InstalledExtension,
} from '@scamsieve/contracts/checkup/bridge';
import { naming, unchecked, warnIf, type Facts, type Result } from './finding.ts';

const EVERY_SITE = /^(?:<all_urls>|(?:\*|https?):\/\/\*\/)/u;

/** The extension asks the reader first, so this can take a while. */
export function askExtension(signal: AbortSignal): Promise<Facts> {
  if (!document.documentElement.hasAttribute(BRIDGE_ATTRIBUTE)) return Promise.resolve('needsExtension');
  return new Promise((resolve) => {
    function onMessage({ source, data }: MessageEvent<{ type?: unknown; facts?: BrowserFacts } | null>): void {
      if (source !== window || data?.type !== FACTS_ANSWERED) return;
      removeEventListener('message', onMessage);
      resolve(data.facts ?? 'declined');
    }
    addEventListener('message', onMessage, { signal });
    signal.addEventListener('abort', () => resolve('declined'));
    postMessage({ type: FACTS_ASKED }, location.origin);
  });
}

/** Runs a check on one of the extension's facts, or says why that is missing. */
export function withFact<Name extends keyof BrowserFacts>(
  facts: Facts,
  name: Name,
  check: (fact: NonNullable<BrowserFacts[Name]>) => Result | Promise<Result>,
): Result | Promise<Result> {
  if (typeof facts === 'string') return unchecked(facts);
  const fact = facts[name];
  return fact === undefined || fact === null ? unchecked('notFromHere') : check(fact);
}

const running = (extensions: InstalledExtension[], test: (extension: InstalledExtension) => boolean): string[] =>
  extensions.filter((extension) => extension.enabled && test(extension)).map(({ name }) => name);

export const checkSweeping = (extensions: InstalledExtension[]): Result =>
  naming(
    running(
      extensions,
      ({ hosts, permissions }) => permissions.includes('debugger') || hosts.some((host) => EVERY_SITE.test(host)),
    ),
    'warning',
  );

/** That no extension can set a proxy does not mean that there is none. */
export function checkProxy(facts: Facts): Result | Promise<Result> {
  const extensions = typeof facts === 'string' ? [] : (facts.extensions ?? []);
  const steering = running(extensions, ({ permissions }) => permissions.includes('proxy'));
  return steering.length > 0 ? naming(steering, 'warning') : withFact(facts, 'usesProxy', warnIf);
}
