import type { RiskLevel } from '@scamsieve/contracts/scan/vocabulary';
import { OctagonAlert, SearchCheck, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { Tone } from '../../shared/ui/tone.ts';

/** Each level has a shape of its own, so colour is never the only sign. */
export const RISK_LOOKS: Record<RiskLevel, { Icon: LucideIcon; tone: Tone }> = {
  high: { Icon: OctagonAlert, tone: 'danger' },
  medium: { Icon: TriangleAlert, tone: 'caution' },
  low: { Icon: SearchCheck, tone: 'calm' },
};
