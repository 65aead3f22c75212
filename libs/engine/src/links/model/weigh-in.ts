import type { Finding } from '../../signals/signal.ts';
import type { Inspection } from '../checks/inspect-address.ts';
import { linkLogOdds } from '../link-log-odds.ts';
import { LINK_SIGNALS, type LinkSignalId } from '../signals.ts';
import { LISTED } from './domain-table.ts';
import { extractFeatures, SIGNALS_SEEN } from './features.ts';
import { predict, type LinkModel } from './link-model.ts';

/** The rules settle these: the address holds nothing more to learn from. */
const SETTLED = ['official', 'private_ip', 'public_ip', 'ipfs', 'shortener'];
const SIMILAR_NAME: LinkSignalId[] = ['link.brand_typo', 'link.brand_in_name', 'link.brand_in_subdomain'];
const OWN_SITE_LOG_ODDS = -3;
/** No unknown site is rated better than an official one. */
const LOWEST = -5;
const BELOW_MEDIUM = -0.5;
const BELOW_HIGH = 1.5;

/** The model's own log-odds, where it has a say. */
export function askModel(model: LinkModel, inspection: Inspection): number | undefined {
  if (SETTLED.includes(inspection.hosting.kind)) return undefined;
  const { popular, listed, address } = inspection;
  // Scams on a well-known domain nearly always sit on a subdomain that somebody else runs.
  const isOwnSite = popular && (address.subdomain === '' || (listed & LISTED.organisation) !== 0);
  const logOdds = Math.max(LOWEST, predict(model, extractFeatures(inspection)) + (isOwnSite ? OWN_SITE_LOG_ODDS : 0));
  // An honest form or shared file has the same address as a false one.
  const isOpaque = inspection.hosting.kind === 'user_page' && inspection.imitatedBrand === undefined;
  return isOpaque ? Math.min(logOdds, BELOW_MEDIUM) : logOdds;
}

/** Joins the model's log-odds with the rules' findings into the link's final log-odds. */
export function weighIn(learned: number, findings: Finding<LinkSignalId>[]): number {
  const warnings = findings.map(({ id }) => id).filter((id) => LINK_SIGNALS[id].weight > 0);
  // With no reason that a reader could check, the model needs twice the evidence to reach high.
  if (warnings.length === 0) return learned > 0 ? learned / 2 : learned;

  const unseen = warnings.filter((id) => !SIGNALS_SEEN.includes(id)).map((id) => LINK_SIGNALS[id].weight);
  const joined = learned + Math.max(0, ...unseen);
  // The model cannot clear a link that the rules flag.
  const byRules = linkLogOdds({ findings, modelLogOdds: 0 });
  const logOdds = byRules >= 0 ? Math.max(joined, byRules) : joined;
  return warnings.every((id) => SIMILAR_NAME.includes(id)) ? Math.min(logOdds, BELOW_HIGH) : logOdds;
}
