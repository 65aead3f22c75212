import type { GuardianAnswer, Warning } from './family.ts';

/** `name` is a person's own text, so it goes only to those who have joined a family with them. */
export type FamilyContent =
  /** Goes to any address, so it holds nothing that its sender wrote: not even their name or address. */
  | { template: 'family_invitation'; link: string; validHours: number }
  | { template: 'family_left' | 'guardian_removed'; link: string }
  | { template: 'guardian_changed' | 'guardian_chosen' | 'guardian_asked'; link: string; name: string }
  | { template: 'guardian_answered'; link: string; name: string; answer: GuardianAnswer }
  /** `warnings` are the latest of `count`. */
  | { template: 'guardian_warning'; link: string; name: string; count: number; warnings: Warning[] };
