import type { Language } from '@scamsieve/contracts/languages';
import type { Title } from '@scamsieve/contracts/score/rules';

export const TITLE_KEYS = {
  'Scam Slayer': 'slayer',
  'Safe Seeker': 'seeker',
  'Sharp Eye': 'eye',
  'Streak Master': 'master',
  'Scan Veteran': 'veteran',
} as const satisfies Record<Title, string>;

export const formatDays = (days: number, language: Language): string =>
  new Intl.NumberFormat(language, { style: 'unit', unit: 'day', unitDisplay: 'long' }).format(days);
