import type { Language } from '@scamsieve/contracts/languages';
import type { MailTexts } from './signals.ts';
import { ar } from './texts/ar.ts';
import { de } from './texts/de.ts';
import { en } from './texts/en.ts';
import { es } from './texts/es.ts';
import { fr } from './texts/fr.ts';
import { hi } from './texts/hi.ts';
import { it } from './texts/it.ts';
import { ja } from './texts/ja.ts';
import { ko } from './texts/ko.ts';
import { pt } from './texts/pt.ts';
import { ru } from './texts/ru.ts';
import { zh } from './texts/zh.ts';

/** All of these texts are model-written. */
export const MAIL_TEXTS: Record<Language, MailTexts> = { en, es, fr, de, it, pt, zh, ja, ko, ar, ru, hi };
