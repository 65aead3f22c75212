import type { Finding } from '../signals/signal.ts';
import type { NormalText } from '../text/normalise.ts';
import { PRESSURE_RULES, REMARK_RULES } from './rules/manner.ts';
import { PRETEXT_RULES } from './rules/pretexts.ts';
import { REQUEST_RULES } from './rules/requests.ts';
import type { Contents, Rule, Rules } from './rules/rule.ts';
import type { MessageSignalId } from './signals.ts';
import { Wording } from './wording.ts';

type MessageFinding = Finding<MessageSignalId>;

const listed = (rules: Rules): [MessageSignalId, Rule][] => Object.entries(rules) as [MessageSignalId, Rule][];
const APPEALS = listed({ ...PRETEXT_RULES, ...REQUEST_RULES });
const PRESSURES = listed(PRESSURE_RULES);
const REMARKS = listed(REMARK_RULES);

/** One odd character is an accident of typing or pasting. */
const FEWEST_DISGUISES = 2;

function apply(rules: [MessageSignalId, Rule][], text: Wording, contents: Contents): MessageFinding[] {
  const findings: MessageFinding[] = [];
  for (const [id, rule] of rules) {
    const span = rule(text, contents);
    if (span) findings.push({ id, span });
  }
  return findings;
}

function findDisguises({ disguised, hidden }: NormalText): MessageFinding[] {
  const findings: MessageFinding[] = [];
  if (disguised.length >= FEWEST_DISGUISES) findings.push({ id: 'message.disguised_letters', span: disguised[0] });
  if (hidden.length >= FEWEST_DISGUISES) findings.push({ id: 'message.hidden_characters', span: hidden[0] });
  return findings;
}

/** The signals in a message's words. `appeals` are its pretexts and requests. */
export function findSignals(normal: NormalText, contents: Contents): Record<'appeals' | 'others', MessageFinding[]> {
  const text = new Wording(normal);
  const appeals = apply(APPEALS, text, contents);
  const pressures = appeals.length > 0 ? apply(PRESSURES, text, contents) : [];
  return { appeals, others: [...pressures, ...findDisguises(normal), ...apply(REMARKS, text, contents)] };
}
