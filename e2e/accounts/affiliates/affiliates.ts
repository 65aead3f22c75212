import { newAdmin } from '../../support/members.ts';
import { applying } from './applying.ts';
import { commissions } from './commissions.ts';
import { referring } from './referring.ts';
import { usageCounts } from './usage-counts.ts';

export function affiliates(api) {
  beforeAll(async () => void (api.boss = await newAdmin(api)));
  describe('applying', () => applying(api));
  describe('referring', () => referring(api));
  describe('commissions', () => commissions(api));
  describe('usage counts', () => usageCounts(api));
}
