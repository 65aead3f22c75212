import { formatAccuracy, type Figure } from '@scamsieve/contracts/site/accuracy';
import { useLanguage } from '../i18n/i18n.ts';

/** The measured figures, in the reader's language. */
export const useAccuracy = (): Record<Figure, string> => formatAccuracy(useLanguage());
