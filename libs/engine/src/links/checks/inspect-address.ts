import type { Address } from '../address.ts';
import type { Brand } from '../brands/brand.ts';
import { findImitation } from '../brands/find-imitation.ts';
import { classifyHost, type Hosting } from '../hosts/classify-host.ts';
import { isEstablished, LISTED } from '../model/domain-table.ts';
import type { Clue } from './clue.ts';
import { hostingClue } from './hosting-clue.ts';
import { nameClues } from './name-clues.ts';
import { pathClues } from './path-clues.ts';

export interface Inspection {
  address: Address;
  hosting: Hosting;
  /** The domain's flags in the model's table; 0 without a model. */
  listed: number;
  popular: boolean;
  imitatedBrand?: Brand;
  clues: Clue[];
}

/** Applies the rules to one address. */
export function inspectAddress(address: Address, listed: number): Inspection {
  const hosting = classifyHost(address, (listed & LISTED.shortener) !== 0);
  const popular =
    isEstablished(listed) && !address.isTenant && ['own', 'official', 'institution'].includes(hosting.kind);
  const standing = hostingClue(address, hosting, popular);
  const clues = standing ? [standing] : [];
  if (popular || ['official', 'private_ip', 'shortener'].includes(hosting.kind))
    return { address, hosting, listed, popular, clues };

  const nameWasChosen = ['own', 'tenant', 'temporary'].includes(hosting.kind);
  const imitation = nameWasChosen ? findImitation(address) : undefined;
  if (nameWasChosen) clues.push(...nameClues(address, imitation));
  const path = pathClues(address);
  clues.push(...path.clues.filter(({ id }) => !imitation || id !== 'link.brand_in_path'));
  return { address, hosting, listed, popular, imitatedBrand: imitation?.brand ?? path.brand, clues };
}
