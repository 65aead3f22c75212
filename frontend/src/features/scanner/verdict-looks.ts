import type { ScanResult } from '@scamsieve/contracts/scan/result';
import type { RiskLevel } from '@scamsieve/contracts/scan/vocabulary';
import { CircleHelp, OctagonAlert, SearchCheck, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { Tone } from '../../shared/ui/tone.ts';

interface VerdictLooks {
  name: RiskLevel | 'undecided';
  Icon: LucideIcon;
  tone: Tone;
}

type Judged = Pick<ScanResult, 'riskLevel' | 'redFlags'> & { questions: { length: number } };

/** Each verdict has its own words and shape, so colour is never the only sign. */
export function verdictLooks({ riskLevel, questions, redFlags }: Judged): VerdictLooks {
  if (riskLevel === 'high') return { name: 'high', Icon: OctagonAlert, tone: 'danger' };
  if (riskLevel === 'medium') return { name: 'medium', Icon: TriangleAlert, tone: 'caution' };
  // Green would read as an all-clear, which a result with an open question or a warning is not.
  if (questions.length > 0) return { name: 'undecided', Icon: CircleHelp, tone: 'info' };
  return { name: 'low', Icon: SearchCheck, tone: redFlags.length > 0 ? 'info' : 'calm' };
}
