export interface Helpline {
  country: string;
  /** As dialled inside the country, digits only. */
  number: string;
  name: string;
}

/** Gathered from public pages and the press, and not confirmed with the agencies. */
export const HELPLINES_AS_OF = '2026';

export const HELPLINES: Helpline[] = [
  { country: 'US', number: '7726', name: '7726 (SPAM)' },
  { country: 'GB', number: '7726', name: '7726 (SPAM)' },
  { country: 'CA', number: '7726', name: '7726 (SPAM)' },
  { country: 'GB', number: '159', name: 'Stop Scams UK' },
  { country: 'GB', number: '03001232040', name: 'Report Fraud' },
  { country: 'CA', number: '18884958501', name: 'Canadian Anti-Fraud Centre' },
  { country: 'AU', number: '1800595160', name: 'IDCARE' },
  { country: 'IN', number: '1930', name: 'National Cyber Crime Helpline' },
  { country: 'SG', number: '1799', name: 'ScamShield' },
  { country: 'DE', number: '116116', name: 'Sperr-Notruf' },
  { country: 'FR', number: '33700', name: '33700' },
  { country: 'FR', number: '0805805817', name: 'Info Escroqueries' },
  { country: 'ES', number: '017', name: 'INCIBE' },
  { country: 'JP', number: '9110', name: '警察相談専用電話' },
  { country: 'JP', number: '188', name: '消費者ホットライン' },
  { country: 'KR', number: '112', name: '경찰청' },
  { country: 'KR', number: '1394', name: '보이스피싱 신고' },
  { country: 'KR', number: '118', name: 'KISA' },
  { country: 'CN', number: '110', name: '公安报警电话' },
  { country: 'CN', number: '96110', name: '反诈专线' },
  { country: 'SA', number: '330330', name: '330330' },
  { country: 'AE', number: '8002626', name: 'Aman' },
  { country: 'RU', number: '102', name: 'Полиция' },
];
