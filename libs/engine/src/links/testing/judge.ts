import { riskLevelOf, sigmoid } from '../../signals/score.ts';
import { checkLink } from '../check-link.ts';
import { wholeLink } from '../found-link.ts';
import { linkLogOdds } from '../link-log-odds.ts';
import type { LinkModel } from '../model/link-model.ts';

export function judge(content: string, model?: LinkModel) {
  const check = checkLink(wholeLink(content), model);
  const logOdds = linkLogOdds(check);
  const level = riskLevelOf(sigmoid(logOdds));
  return { ...check, logOdds, level, ids: check.findings.map(({ id }) => id) };
}
