export type Sector =
  | 'bank'
  | 'payment'
  | 'crypto'
  | 'delivery'
  | 'toll'
  | 'government'
  | 'telecom'
  | 'utility'
  | 'shop'
  | 'tech'
  | 'social'
  | 'media'
  | 'travel'
  | 'game';

export interface BrandName {
  text: string;
  /** Also an everyday word, a place or a surname, so it needs context to count as the brand. */
  ordinary: boolean;
  /** So ordinary that it counts only in an address, never in a message. */
  addressOnly: boolean;
}

export interface Brand {
  name: string;
  sector: Sector;
  /** Official domains, the main one first. */
  domains: string[];
  names: BrandName[];
}

function expand(pattern: string): string[] {
  const [stem = '', endings] = pattern.split(/[{}]/);
  return endings?.split(',').map((ending) => stem + ending) ?? [stem];
}

/**
 * Reads a table with one brand a line: `Name, Other name, ~Ordinary word, @address only = example.com example.{de,fr}`.
 * A line that starts with spaces goes on with the domains of the line before.
 */
export function readBrands(sector: Sector, table: string): Brand[] {
  return table
    .trim()
    .split(/\n(?! )/)
    .map((line) => {
      const [written = '', domains = ''] = line.split(' = ');
      const names = written.split(', ').map((name) => ({
        text: name.replace(/^[~@]/, ''),
        ordinary: /^[~@]/.test(name),
        addressOnly: name.startsWith('@'),
      }));
      return { name: names[0]?.text ?? '', sector, domains: domains.split(/\s+/).flatMap(expand), names };
    });
}
