import type { Inspection } from '../checks/inspect-address.ts';

export const LINK_MODEL_FILE = 'links.bin';

export interface LinkModel {
  isPopular(domain: string): boolean;
  logOdds(inspection: Inspection): number;
}
