import type { AccountContent } from '@scamsieve/contracts/notifications/notice';
import type { Letter } from '../letter.ts';
import { templateGroup } from '../template-group.ts';
import type { Wording } from '../wording.ts';
import { TEXTS } from './texts.ts';

type Texts = (typeof TEXTS)['en'];

function mail(content: Exclude<AccountContent, { template: 'phone_code' }>, texts: Texts, wording: Wording): Letter {
  const { subject, body, action, note } = texts.mails[content.template];
  const values = {
    ...('validHours' in content && { duration: wording.duration(content.validHours, 'hour') }),
    ...('endsAt' in content && { date: wording.date(content.endsAt) }),
    ...('plan' in content && { plan: texts.plans[content.plan] }),
    ...('newEmail' in content && { newEmail: wording.leftToRight(content.newEmail) }),
  };
  return {
    heading: wording.fill(subject, values),
    blocks: [
      { type: 'paragraph', text: wording.fill(body, values) },
      { type: 'button', label: wording.fill(action, values), link: content.link },
      { type: 'note', text: wording.fill(note, values) },
    ],
  };
}

export const ACCOUNT = templateGroup<AccountContent, Texts>(TEXTS, {
  verify_email: mail,
  confirm_new_email: mail,
  reset_password: mail,
  password_changed: mail,
  email_changed: mail,
  factor_added: mail,
  factor_removed: mail,
  recovery_code_used: mail,
  trial_started: mail,
  plan_started: mail,
  plan_ended: mail,
  payment_failed: mail,
  phone_code: ({ code, validMinutes }, texts, wording) => ({
    sms: wording.fill(texts.phone_code, { code, duration: wording.duration(validMinutes, 'minute') }),
  }),
});
