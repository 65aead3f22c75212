import type { ScanResult } from '@scamsieve/contracts/scan/result';
import type { RiskLevel } from '@scamsieve/contracts/scan/vocabulary';

/** Picks the headline. "No warning signs" would be untrue above a list that has some. */
export function verdictName({ riskLevel, redFlags }: ScanResult): RiskLevel | 'lowWithWarnings' {
  return riskLevel === 'low' && redFlags.length > 0 ? 'lowWithWarnings' : riskLevel;
}
