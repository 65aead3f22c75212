// The build reads articles for crawlers, so they and this file import no values from other packages.

export type Block =
  | string
  | { list: string[] }
  | { steps: string[] }
  | { table: { columns: string[]; rows: string[][] } }
  | { example: string }
  | { code: string }
  /** Shown only when the operator has given this setting, which it may name as a placeholder. */
  | { when: 'refundDays' | 'jurisdiction'; text: string }
  | { contact: 'supportEmail' | 'privacyEmail' | 'securityEmail' };

/** A long text in English. Its words may hold `{{product}}`, `{{origin}}`, `[links](/path)` and `` `code` ``. */
export interface Article {
  title: string;
  lead: string;
  /** For those who read no further. */
  summary: string[];
  sections: { title: string; blocks: Block[] }[];
}

export interface Piece {
  text: string;
  to?: string;
  isCode?: boolean;
}

export function piecesOf(words: string): Piece[] {
  return words.split(/(\[[^\]]+\]\(\/[^)]*\)|`[^`]+`)/u).map((part, index) => {
    if (index % 2 === 0) return { text: part };
    if (part.startsWith('`')) return { text: part.slice(1, -1), isCode: true };
    const [text = '', to] = part.slice(1, -1).split('](');
    return { text, to };
  });
}

export const anchorOf = (title: string): string =>
  title
    .toLowerCase()
    .match(/[a-z\d]+/gu)
    ?.join('-') ?? '';
