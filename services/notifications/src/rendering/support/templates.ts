import type { Role } from '@scamsieve/contracts/billing/plans';
import type { SupportContent } from '@scamsieve/contracts/support/mails';
import { referenceOf } from '@scamsieve/contracts/support/tickets';
import { defangText } from '../defang.ts';
import { templateGroup } from '../template-group.ts';
import { TEXTS } from './texts.ts';

const SENDERS: Record<Role, string> = {
  guest: 'a guest',
  free: 'a free user',
  trial_pro: 'a user on trial',
  premium: 'a paying user',
};

export const SUPPORT = templateGroup<SupportContent, (typeof TEXTS)['en']>(TEXTS, {
  // In English, like the logs and the command line: the operator has no language on record.
  support_ticket: ({ link, ticket: { id, role, email, emailVerified, language, message } }) => ({
    heading: `Support request ${referenceOf(id)} from ${SENDERS[role]}`,
    blocks: [
      {
        type: 'facts',
        facts: [
          { label: 'From', value: emailVerified ? email : `${email} (not verified)` },
          { label: 'Language', value: new Intl.DisplayNames('en', { type: 'language' }).of(language) ?? language },
        ],
      },
      { type: 'quote', text: defangText(message) },
      { type: 'button', label: 'Answer in the admin dashboard', link },
      { type: 'note', text: 'Links in the request are defanged, because people quote the scams that they ask about.' },
    ],
  }),
  support_answer: ({ link, ticketId, answer }, { subject, body, action, note }, wording) => ({
    heading: wording.fill(subject, { reference: wording.leftToRight(referenceOf(ticketId)) }),
    blocks: [
      { type: 'paragraph', text: wording.fill(body) },
      { type: 'quote', text: answer },
      { type: 'button', label: action, link },
      { type: 'note', text: note },
    ],
  }),
});
