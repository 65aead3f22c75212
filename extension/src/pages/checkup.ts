import type { BrowserFacts } from '@scamsieve/contracts/checkup/bridge';
import { t } from '../texts.ts';
import { actions, closePage, h, Outcome, query, showPage } from './elements.ts';

/** Chromium's verdicts of harm, and `accepted` for a file that was kept despite a warning. */
const HARMFUL = ['accepted', 'url', 'content', 'host', 'unwanted', 'accountCompromise', 'deepScannedOpenedDangerous'];

const wanted = { permissions: chrome.runtime.getManifest().optional_permissions } as chrome.permissions.Permissions;

async function extensions(): Promise<BrowserFacts['extensions']> {
  return (await chrome.management.getAll())
    .filter(({ id, type }) => id !== chrome.runtime.id && String(type) !== 'theme')
    .map(({ id, name, enabled, permissions = [], hostPermissions: hosts = [] }) => ({
      id,
      name,
      enabled,
      permissions,
      hosts,
    }));
}

async function dangerousDownloads(): Promise<string[]> {
  return (await chrome.downloads.search({ limit: 0 }))
    .filter(({ danger, exists, state }) => exists && state !== 'interrupted' && HARMFUL.includes(danger))
    .map(({ filename }) => filename.replace(/.*[/\\]/su, ''));
}

async function blocksHarmfulSites(): Promise<boolean | undefined> {
  // Edge has a filter of its own, of which this setting says nothing.
  if (navigator.userAgent.includes(' Edg/')) return undefined;
  return (await chrome.privacy.services.safeBrowsingEnabled.get({})).value;
}

async function usesProxy(): Promise<boolean | undefined> {
  const { proxyType } = (await chrome.proxy.settings.get({})).value as unknown as { proxyType: string };
  return proxyType === 'system' ? undefined : proxyType !== 'none';
}

/** Each browser lacks some of these, and that fact is then absent. */
async function gather(): Promise<BrowserFacts> {
  const absent = (): undefined => undefined;
  return {
    extensions: await extensions().catch(absent),
    dangerousDownloads: await dangerousDownloads().catch(absent),
    blocksHarmfulSites: await blocksHarmfulSites().catch(absent),
    usesProxy: await usesProxy().catch(absent),
  };
}

const port = chrome.tabs.connect(Number(query.get('tab')), { frameId: 0 });
port.onDisconnect.addListener(() => void closePage());

async function allow(): Promise<void> {
  if (!(await chrome.permissions.request(wanted))) return closePage();
  const facts = await gather();
  await chrome.permissions.remove(wanted);
  port.postMessage(facts);
}

const outcome = new Outcome();
showPage(
  t('checkupTitle'),
  h('h1', {}, t('checkupTitle')),
  h('p', {}, t('checkupText')),
  actions(outcome.button('allow', allow, { look: 'primary' }), outcome.button('skip', closePage)),
  outcome.element,
);
