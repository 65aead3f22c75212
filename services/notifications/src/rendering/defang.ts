/** So that no mail program makes a link of an address in someone else's words. */
export const defang = (text: string): string =>
  text.replace(/(?<=[\p{L}\p{M}\p{N}_-])\.(?=[\p{L}\p{N}])/gu, '[.]').replaceAll('://', '[://]');
