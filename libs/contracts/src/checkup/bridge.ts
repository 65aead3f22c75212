/** The extension sets this attribute on the root element of its own server's pages, and of no others. */
export const BRIDGE_ATTRIBUTE = 'data-scamsieve-extension';

/** The `type` of the window messages between the check-up and the extension. The answer has `facts` if it was allowed. */
export const FACTS_ASKED = 'scamsieve.facts_asked';
export const FACTS_ANSWERED = 'scamsieve.facts_answered';

export interface InstalledExtension {
  id: string;
  name: string;
  enabled: boolean;
  permissions: string[];
  hosts: string[];
}

/** What a browser does not tell its extensions is absent. */
export interface BrowserFacts {
  extensions?: InstalledExtension[];
  /** The names of files that the browser marked as dangerous, and that are still on the disk. */
  dangerousDownloads?: string[];
  blocksHarmfulSites?: boolean;
  /** Absent too when the browser follows the system's setting, which it does not reveal. */
  usesProxy?: boolean;
}
