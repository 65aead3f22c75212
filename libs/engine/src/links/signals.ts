import type { SignalRule } from '../signals/signal.ts';

/** A lone link starts at -3, is medium from 0 and high from about 1.7. So one signal of 3 or more flags it. */
export const LINK_SIGNALS = {
  'link.runs_code': { group: 'link.form', weight: 4.5, tone: 'warning', kind: 'malware' },
  'link.unreadable': { group: 'link.form', weight: 1.5, tone: 'warning' },
  'link.not_web': { group: 'link.form', weight: 0, tone: 'neutral' },

  // A similar name stays below high. Only a forgery that has no innocent reading reaches it alone.
  'link.homograph': { group: 'link.imitation', weight: 6, tone: 'warning', kind: 'brand_lookalike' },
  'link.brand_domain_as_prefix': { group: 'link.imitation', weight: 5, tone: 'warning', kind: 'brand_lookalike' },
  'link.brand_typo': { group: 'link.imitation', weight: 3.3, tone: 'warning', kind: 'brand_lookalike' },
  'link.mixed_scripts': { group: 'link.imitation', weight: 3.2, tone: 'warning', kind: 'brand_lookalike' },
  'link.poses_as_government': { group: 'link.imitation', weight: 2.6, tone: 'warning', kind: 'toll_fine_tax' },
  'link.brand_in_subdomain': { group: 'link.imitation', weight: 2.2, tone: 'warning', kind: 'brand_lookalike' },
  'link.brand_in_name': { group: 'link.imitation', weight: 2.2, tone: 'warning', kind: 'brand_lookalike' },
  'link.brand_in_path': { group: 'link.imitation', weight: 1.5, tone: 'warning', kind: 'account_phishing' },

  'link.user_info': { group: 'link.disguise', weight: 4.5, tone: 'warning' },
  'link.text_mismatch': { group: 'link.disguise', weight: 3.5, tone: 'warning' },
  'link.decoy_host': { group: 'link.disguise', weight: 3.2, tone: 'warning' },
  'link.encoded_host': { group: 'link.disguise', weight: 2.5, tone: 'warning' },
  'link.hidden_characters': { group: 'link.disguise', weight: 2.5, tone: 'warning' },

  'link.ip_host': { group: 'link.hosting', weight: 3.1, tone: 'warning' },
  'link.ipfs': { group: 'link.hosting', weight: 3.1, tone: 'warning' },
  'link.temporary_host': { group: 'link.hosting', weight: 1.5, tone: 'warning' },
  'link.risky_ending': { group: 'link.hosting', weight: 1.2, tone: 'warning' },
  'link.shortener': { group: 'link.hosting', weight: 0.8, tone: 'warning' },
  'link.shared_host': { group: 'link.hosting', weight: 0, tone: 'neutral' },
  'link.private_address': { group: 'link.hosting', weight: 0, tone: 'neutral' },

  'link.program_download': { group: 'link.bait', weight: 2, tone: 'warning', kind: 'malware' },
  'link.hidden_page': { group: 'link.bait', weight: 2, tone: 'warning', kind: 'account_phishing' },
  'link.bait_words': { group: 'link.bait', weight: 1.5, tone: 'warning' },

  'link.resembles_scams': { group: 'link.model', weight: 0.5, tone: 'warning' },
  'link.forwards': { group: 'link.route', weight: 0, tone: 'neutral' },

  'link.official': { group: 'link.standing', weight: -2, tone: 'reassuring' },
  'link.institution': { group: 'link.standing', weight: -1.5, tone: 'reassuring' },
  'link.popular': { group: 'link.standing', weight: -1, tone: 'reassuring' },
} as const satisfies Record<string, SignalRule>;

export type LinkSignalId = keyof typeof LINK_SIGNALS;
