const FROM_0X80 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Some versions of Node decode Windows-1252 as Latin-1, which has control codes where browsers read € and quotes. */
export const mendWindows1252 = (text: string): string =>
  text.replace(/[\x80-\x9f]/gu, (code) => FROM_0X80.charAt(code.charCodeAt(0) - 0x80));
