import { ACCURACY } from '@scamsieve/contracts/site/accuracy';
import { useLanguage } from '../i18n/i18n.ts';

type Figure = 'messagesCaught' | 'messageFalseAlarms' | 'linksCaught' | 'linkFalseAlarms' | 'phoneFalseAlarms';

/** The measured figures as the reader writes percentages, for a text's placeholders. No translation holds one. */
export function useAccuracy(): Record<Figure, string> {
  const percent = new Intl.NumberFormat(useLanguage(), { style: 'percent', maximumFractionDigits: 1 });
  const format = (figure: number): string => percent.format(Math.round(figure * 10) / 1000);
  return {
    messagesCaught: format(ACCURACY.message.caught),
    messageFalseAlarms: format(ACCURACY.message.falseAlarms),
    linksCaught: format(ACCURACY.link.caught),
    linkFalseAlarms: format(ACCURACY.link.falseAlarms),
    phoneFalseAlarms: format(ACCURACY.phone.falseAlarms),
  };
}
