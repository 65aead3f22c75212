/**
 * So that no mail program makes a link of an address in it. What is defanged already stays as it is, and so do the
 * dots of an amount.
 */
export function defangText(text: string): string {
  return text
    .replace(/(?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?!\d)/gu, (address) => address.replaceAll('.', '[.]'))
    .replace(/(?<=[\p{L}\p{M}\p{N}_-])\.(?=\p{L})/gu, '[.]')
    .replace(/(?<!\[):\/\//gu, '[://]');
}
