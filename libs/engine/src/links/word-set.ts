/** A table written as words separated by white space. */
export const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));
