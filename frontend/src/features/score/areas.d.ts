import type score from '../../shared/i18n/areas/score/en.json';

declare module '../../shared/i18n/i18n.ts' {
  interface Areas {
    score: typeof score;
  }
}
