import type { ContentType, ScamKind } from '@scamsieve/contracts/scan/vocabulary';

export type Recommendation =
  | `low_${ContentType}`
  | ('answer_first' | 'check_directly' | 'call_bank' | 'confirm_by_phone' | 'keep_code' | 'protect_account')
  | ('do_not_open' | 'do_not_call' | 'do_not_pay' | 'do_not_install' | 'do_not_reply' | 'do_not_connect')
  | 'do_not_give_in';

export type Step =
  | ('if_paid' | 'if_password' | 'if_installed' | 'if_identity' | 'if_wallet')
  | ('keep_evidence' | 'talk' | 'block' | 'report' | 'never_share');

export type Advice = [first: Recommendation, ...then: Step[]];

const BY_KIND: Record<ScamKind, Advice> = {
  account_phishing: ['check_directly', 'if_password', 'if_paid'],
  bank_impersonation: ['call_bank', 'if_paid', 'if_password'],
  delivery: ['check_directly', 'if_paid'],
  toll_fine_tax: ['check_directly', 'if_paid', 'if_identity'],
  telecom_utility: ['check_directly', 'if_paid', 'if_password'],
  code_theft: ['keep_code', 'if_password'],
  payment_redirect: ['confirm_by_phone', 'if_paid'],
  malware: ['do_not_install', 'if_installed'],
  brand_lookalike: ['do_not_open', 'if_password', 'if_paid'],
  shopping: ['do_not_pay', 'if_paid'],
  wallet_drain: ['do_not_connect', 'if_wallet'],
  tech_support: ['do_not_call', 'if_installed', 'if_paid'],
  callback_invoice: ['do_not_call', 'if_paid', 'if_installed'],
  authority_threat: ['do_not_call', 'talk', 'if_paid', 'if_identity'],
  premium_call: ['do_not_call'],
  job_task: ['do_not_reply', 'if_paid', 'if_identity'],
  money_mule: ['do_not_reply', 'keep_evidence', 'if_identity'],
  investment: ['do_not_pay', 'talk', 'if_paid'],
  family_emergency: ['confirm_by_phone', 'if_paid'],
  romance: ['do_not_pay', 'talk', 'if_paid'],
  wrong_number: ['do_not_reply'],
  marketplace_buyer: ['do_not_pay', 'if_paid'],
  prize_advance_fee: ['do_not_pay', 'if_paid', 'if_identity'],
  extortion: ['do_not_give_in', 'keep_evidence', 'talk'],
  recovery: ['do_not_pay', 'talk', 'if_paid'],
  charity: ['do_not_pay', 'if_paid'],
};

const KIND_UNKNOWN: Record<ContentType, Advice> = {
  message: ['check_directly', 'if_password', 'if_paid'],
  link: ['do_not_open', 'if_password', 'if_paid'],
  phone: ['do_not_call', 'if_paid'],
};

export function adviceFor(contentType: ContentType, flagged: boolean, kind: ScamKind | undefined): Advice {
  if (!flagged) return [`low_${contentType}`, 'never_share'];
  const advice = kind && contentType === 'message' ? BY_KIND[kind] : KIND_UNKNOWN[contentType];
  if (contentType !== 'link') return [...advice, 'block', 'report'];
  const [, ...steps] = kind ? BY_KIND[kind] : advice;
  return ['do_not_open', ...steps, 'report'];
}
