/**
 * The measured shares that pages show, in percent. A test holds them to training/evaluate/baseline.json,
 * which the product is built without.
 */
export const ACCURACY = {
  message: { caught: 91.69, falseAlarms: 2.39 },
  link: { caught: 80.4, falseAlarms: 2.3 },
  phone: { falseAlarms: 0.05 },
};

export type Figure = 'messagesCaught' | 'messageFalseAlarms' | 'linksCaught' | 'linkFalseAlarms' | 'phoneFalseAlarms';

/** The figures as a language writes percentages, for a text's placeholders. No translation holds one. */
export function formatAccuracy(language: string): Record<Figure, string> {
  const percent = new Intl.NumberFormat(language, { style: 'percent', maximumFractionDigits: 1 });
  const format = (figure: number): string => percent.format(Math.round(figure * 10) / 1000);
  return {
    messagesCaught: format(ACCURACY.message.caught),
    messageFalseAlarms: format(ACCURACY.message.falseAlarms),
    linksCaught: format(ACCURACY.link.caught),
    linkFalseAlarms: format(ACCURACY.link.falseAlarms),
    phoneFalseAlarms: format(ACCURACY.phone.falseAlarms),
  };
}
