import { en } from './en.ts';
import type { Lexicon } from './lexicon.ts';

export const LEXICONS: Record<string, Lexicon> = { en };
