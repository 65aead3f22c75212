import { checkLink } from '../check-link.ts';
import { wholeLink } from '../found-link.ts';
import { linkLogOdds } from '../link-log-odds.ts';
import type { LinkModel } from '../model/link-model.ts';

const HIGH = Math.log(0.85 / 0.15);

export function judge(content: string, model?: LinkModel) {
  const check = checkLink(wholeLink(content), model);
  const logOdds = linkLogOdds(check);
  const level = logOdds >= HIGH ? 'high' : logOdds >= 0 ? 'medium' : 'low';
  return { ...check, logOdds, level, ids: check.findings.map(({ id }) => id) };
}
