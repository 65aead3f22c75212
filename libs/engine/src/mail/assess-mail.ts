import type { MailFacts } from '@scamsieve/contracts/scan/mail';
import type { Models } from '../models.ts';
import { PRIOR, sumWeights } from '../signals/score.ts';
import type { Finding } from '../signals/signal.ts';
import type { Assessment, Unchecked } from '../verdict/assessment.ts';
import { kindOf } from '../verdict/scam-kind.ts';
import { checkAttachments } from './check-attachments.ts';
import { checkSender } from './check-sender.ts';
import { MAIL_SIGNALS, type MailSignalId } from './signals.ts';

function findMailSignals({ senders = [], attachments = [] }: MailFacts, models?: Models): Finding<MailSignalId>[] {
  const all = [...senders.flatMap((sender) => checkSender(sender, models?.link)), ...checkAttachments(attachments)];
  const warnings = all.filter(({ id }) => MAIL_SIGNALS[id].tone === 'warning');
  // A forwarder's good name says nothing about what they forward.
  const shown = senders.length > 1 || warnings.length > 0 ? warnings : all;
  return shown.filter(({ id }, index) => shown.findIndex((other) => other.id === id) === index);
}

/** Adds what a mail's headers and attachments show to the assessment of its text. */
export function withMailFacts(text: Assessment, mail: MailFacts | undefined, models?: Models): Assessment {
  if (!mail) return text;
  const findings = findMailSignals(mail, models);
  const weight = sumWeights(findings, MAIL_SIGNALS);
  const unchecked: Unchecked[] = [...text.unchecked];
  if (mail.attachments?.length) unchecked.push('attachments');
  if (mail.shortened) unchecked.push('rest_of_mail');
  return {
    ...text,
    // However harmless the words are, they cannot outweigh a forged sender or an attached program.
    logOdds: weight > 0 ? Math.max(text.logOdds, PRIOR) + weight : text.logOdds,
    findings: [...text.findings, ...findings],
    kind: kindOf(findings) ?? text.kind,
    unchecked,
  };
}
