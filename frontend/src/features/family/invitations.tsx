import { FAMILY_SEATS, invitationRequestSchema, type Family } from '@scamsieve/contracts/family/family';
import { MailOpen, UserRoundPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../shared/api/use-action.ts';
import { EmailField } from '../../shared/forms/account-fields.tsx';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { formatDate } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { Panel, Row, Rows } from '../../shared/ui/panel.tsx';
import { useAcceptInvitationMutation, useDropInvitationMutation, useInviteMutation } from './api.ts';
import { nameOf } from './wording.ts';

function InviteForm({ onSent }: { onSent: () => void }): ReactNode {
  const { t } = useTranslation('family');
  const [invite] = useInviteMutation();
  const form = useForm({
    initialValues: { email: '' },
    schema: invitationRequestSchema,
    onSubmit: (values) => invite(values).unwrap().then(onSent),
  });
  return (
    <Form form={form} submitLabel={t('invite.send')}>
      <EmailField autoComplete="off" hint={t('invite.hint')} {...form.field('email')} />
    </Form>
  );
}

export function SentInvitations({ family: { people, invitations } }: { family: Family }): ReactNode {
  const { t } = useTranslation(['family', 'translation']);
  const language = useLanguage();
  const toast = useToast();
  const act = useAction();
  const [drop] = useDropInvitationMutation();
  const [sent, setSent] = useState(0);
  const free = FAMILY_SEATS - (people.length - 1) - invitations.length;

  function startAfresh(): void {
    setSent(sent + 1);
    toast({ title: t('invite.sent') });
  }

  return (
    <Panel icon={UserRoundPlus} title={t('invite.title')} text={t('invite.seats', { free, seats: FAMILY_SEATS })}>
      {free > 0 && <InviteForm key={sent} onSent={startAfresh} />}
      <Rows>
        {invitations.map(({ id, email, expiresAt }) => (
          <Row key={id} title={email} text={t('invite.pending', { date: formatDate(expiresAt, language) })}>
            <Button
              aria-label={`${t('withdraw')}: ${email}`}
              onClick={() => act(drop(id).unwrap(), t('translation:form.done'))}
            >
              {t('withdraw')}
            </Button>
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}

export function ReceivedInvitations({ family: { people, invitedBy } }: { family: Family }): ReactNode {
  const { t } = useTranslation(['family', 'translation']);
  const act = useAction();
  const [accept, { isLoading }] = useAcceptInvitationMutation();
  const [drop] = useDropInvitationMutation();
  const isTied = people.length > 1;
  return (
    <Panel icon={MailOpen} title={t('invited.title')} text={t(isTied ? 'invited.leaveFirst' : 'invited.text')}>
      <Rows>
        {invitedBy.map((invitation) => (
          <Row key={invitation.id} title={nameOf(invitation)} text={invitation.name && <bdi>{invitation.email}</bdi>}>
            <Actions>
              {!isTied && (
                <Button
                  variant="primary"
                  busy={isLoading}
                  onClick={() => act(accept(invitation.id).unwrap(), t('invited.joined'))}
                >
                  {t('invited.join')}
                </Button>
              )}
              <Button onClick={() => act(drop(invitation.id).unwrap(), t('translation:form.done'))}>
                {t('invited.decline')}
              </Button>
            </Actions>
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}
