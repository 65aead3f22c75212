import type { SignalRule } from '../signals/signal.ts';

/** A lone number starts at -3 and is medium from 0. Cost is not fraud, so no range makes high by itself. */
export const PHONE_SIGNALS = {
  'phone.premium_rate': { group: 'phone.cost', weight: 3.8, tone: 'warning', kind: 'premium_call' },
  'phone.satellite': { group: 'phone.cost', weight: 3.5, tone: 'warning', kind: 'premium_call' },
  'phone.looks_like_mobile': { group: 'phone.cost', weight: 3.3, tone: 'warning', kind: 'premium_call' },
  'phone.one_ring_range': { group: 'phone.cost', weight: 3.2, tone: 'warning', kind: 'premium_call' },
  'phone.maybe_premium': { group: 'phone.cost', weight: 3.1, tone: 'warning', kind: 'premium_call' },

  'phone.disguised_digits': { group: 'phone.disguise', weight: 3.3, tone: 'warning' },

  'phone.impossible': { group: 'phone.form', weight: 3.2, tone: 'warning' },
  'phone.unassigned': { group: 'phone.form', weight: 1.5, tone: 'warning' },
  'phone.country_unknown': { group: 'phone.form', weight: 0, tone: 'neutral' },

  'phone.foreign': { group: 'phone.place', weight: 0, tone: 'neutral' },
  'phone.mobile': { group: 'phone.line', weight: 0, tone: 'neutral' },
  'phone.landline': { group: 'phone.line', weight: 0, tone: 'neutral' },
  'phone.toll_free': { group: 'phone.line', weight: 0, tone: 'neutral' },
  'phone.internet_line': { group: 'phone.line', weight: 0, tone: 'neutral' },
  'phone.ordinary': { group: 'phone.line', weight: 0, tone: 'neutral' },
  'phone.international_service': { group: 'phone.line', weight: 0, tone: 'neutral' },
  'phone.short_code': { group: 'phone.line', weight: 0, tone: 'neutral' },

  'phone.helpline': { group: 'phone.standing', weight: -2, tone: 'reassuring' },
} as const satisfies Record<string, SignalRule>;

export type PhoneSignalId = keyof typeof PHONE_SIGNALS;
