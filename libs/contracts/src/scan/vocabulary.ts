export const CONTENT_TYPES = ['message', 'link', 'phone'] as const;
export type ContentType = (typeof CONTENT_TYPES)[number];

export const RISK_LEVELS = ['low', 'medium', 'high'] as const;
export type RiskLevel = (typeof RISK_LEVELS)[number];

export const SIGNAL_TONES = ['warning', 'neutral', 'reassuring'] as const;
export type SignalTone = (typeof SIGNAL_TONES)[number];

export const ANSWERS = ['yes', 'no', 'unsure'] as const;
export type Answer = (typeof ANSWERS)[number];

const KINDS_BY_TYPE = {
  'Phishing Email/Message': [
    'account_phishing',
    'bank_impersonation',
    'delivery',
    'toll_fine_tax',
    'telecom_utility',
    'code_theft',
    'payment_redirect',
    'malware',
  ],
  'Fake Website': ['brand_lookalike', 'shopping', 'wallet_drain'],
  'Phone Scam': ['tech_support', 'callback_invoice', 'authority_threat', 'premium_call'],
  'Job/Employment Scam': ['job_task', 'money_mule'],
  'Investment Fraud': ['investment'],
  Other: [
    'family_emergency',
    'romance',
    'wrong_number',
    'marketplace_buyer',
    'prize_advance_fee',
    'extortion',
    'recovery',
    'charity',
  ],
} as const;

export type ScamType = keyof typeof KINDS_BY_TYPE;
export type ScamKind = (typeof KINDS_BY_TYPE)[ScamType][number];

export const SCAM_TYPES = Object.keys(KINDS_BY_TYPE) as ScamType[];
export const SCAM_KINDS: ScamKind[] = Object.values(KINDS_BY_TYPE).flat();

export function scamTypeOf(kind: ScamKind): ScamType {
  return SCAM_TYPES.find((type) => (KINDS_BY_TYPE[type] as readonly ScamKind[]).includes(kind)) ?? 'Other';
}
