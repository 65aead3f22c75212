import type { FeedFormat } from '@scamsieve/contracts/lists/feeds';

export interface BuiltInFeed {
  name: string;
  format: FeedFormat;
  /** Absent when the operator must give one with their own key. */
  url?: string;
  everyMinutes: number;
  terms: string;
  /** Whether its terms allow a service that sells plans. */
  recommended: boolean;
}

export const BUILT_IN_FEEDS = new Map<string, BuiltInFeed>(
  Object.entries({
    'phishing-database': {
      name: 'Phishing.Database',
      format: 'plain',
      url: 'https://raw.githubusercontent.com/Phishing-Database/Phishing.Database/master/phishing-domains-ACTIVE.txt',
      everyMinutes: 360,
      terms: 'MIT licence.',
      recommended: true,
    },
    'cert-polska': {
      name: 'CERT Polska',
      format: 'cert_polska',
      url: 'https://hole.cert.pl/domains/v2/domains.csv',
      everyMinutes: 5,
      terms: 'Free to use. Removals must be honoured.',
      recommended: true,
    },
    ftc: {
      name: 'FTC Do Not Call reports',
      format: 'ftc',
      url: 'https://www.ftc.gov/sites/default/files/DNC_Complaint_Numbers_{date}.csv',
      everyMinutes: 360,
      terms: 'Public. The complaints are not verified.',
      recommended: true,
    },
    urlhaus: {
      name: 'URLhaus',
      format: 'urlhaus',
      everyMinutes: 60,
      terms: 'Needs your own key, in the address. Commercial use may cost.',
      recommended: false,
    },
    'chrome-mal-ids': {
      name: 'Harmful extensions (chrome-mal-ids)',
      format: 'extension_ids',
      url: 'https://raw.githubusercontent.com/The-Privacy-Commons-Institute/chrome-mal-ids/master/data/current-list-meta.csv',
      everyMinutes: 1440,
      terms: 'CC BY 4.0: chrome-mal-ids, by Mallory Bowes Brown. For the device check-up.',
      recommended: true,
    },
    'malware-hashes': {
      name: 'Malware hashes',
      format: 'file_hashes',
      everyMinutes: 360,
      terms: 'A list of SHA-256 hashes that you supply, on its own terms. For the device check-up.',
      recommended: false,
    },
  } as const),
);
