import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export function findChromium(names = ['chromium', 'chromium-browser']) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));
  if (!found)
    throw new Error('The browser tests need Chromium: install it (apt install chromium) or set CHROMIUM_PATH.');
  return found;
}

/** Chromium reads only the last such list, so this one repeats what matters of Playwright's. */
const UNWANTED_FEATURES = [
  // Each new context would spend a second of CPU on drawing these.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI',
  // These call home.
  'AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
  // These upset automation.
  'AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,PaintHolding,ThirdPartyStoragePartitioning',
];

export const CHROMIUM_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--disable-features=${UNWANTED_FEATURES.join()}`,
];

/** The headless shell draws no windows and so costs less, but loads no extension. */
export function launchChromium() {
  const executablePath = findChromium(['chromium-headless-shell', 'chromium', 'chromium-browser']);
  return chromium.launch({ executablePath, args: CHROMIUM_ARGS });
}
