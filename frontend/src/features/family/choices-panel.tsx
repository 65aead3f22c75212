import type { Family } from '@scamsieve/contracts/family/family';
import { HeartHandshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../shared/api/use-action.ts';
import { ConfirmForm } from '../../shared/forms/confirm-form.tsx';
import { Form } from '../../shared/forms/form.tsx';
import { useConfirmedForm } from '../../shared/forms/use-confirmed-form.tsx';
import { Checkbox, RadioCards } from '../../shared/ui/choices.tsx';
import { DialogButton } from '../../shared/ui/dialog-button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { Panel, Row, Rows } from '../../shared/ui/panel.tsx';
import { useLeaveFamilyMutation, useSetGuardianMutation, useSetSharingMutation } from './api.ts';
import { nameIn, nameOf } from './wording.ts';

interface Props {
  family: Family;
  userId: string;
}

function GuardianDialog({ family, userId, onClose }: Props & { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['family', 'translation']);
  const [save] = useSetGuardianMutation();
  const [form, password] = useConfirmedForm({
    initialValues: { guardianId: family.guardianId ?? '' },
    onSubmit: (values) => save(values).unwrap().then(onClose),
  });
  // While the family is paused, a guardian can only be given up.
  const others = family.people.filter(({ id }) => (family.isActive ? id !== userId : id === family.guardianId));
  const choices = others.map((person) => ({
    value: person.id,
    label: nameOf(person),
    text: person.name ? person.email : undefined,
  }));
  return (
    <Dialog title={t('guardian.choose')} text={t('guardian.caution')} onClose={onClose}>
      <Form form={form} submitLabel={t('translation:form.save')} onCancel={onClose}>
        <RadioCards
          label={t('guardian.title')}
          choices={[...choices, { value: '', label: t('guardian.none') }]}
          {...form.field('guardianId')}
        />
        {password}
      </Form>
    </Dialog>
  );
}

/** What each person decides for themselves. */
export function ChoicesPanel({ family, userId }: Props): ReactNode {
  const { t } = useTranslation(['family', 'translation']);
  const act = useAction();
  const [share] = useSetSharingMutation();
  const [leave] = useLeaveFamilyMutation();
  const way = family.role === 'owner' ? 'end' : 'leave';
  return (
    <Panel icon={HeartHandshake} title={t('choices')} text={t('guardian.text')}>
      <Rows>
        <Row title={t('guardian.title')} text={nameIn(family, family.guardianId) ?? t('guardian.none')}>
          {(family.isActive || family.guardianId) && (
            <DialogButton label={t('guardian.choose')}>
              {(close) => <GuardianDialog family={family} userId={userId} onClose={close} />}
            </DialogButton>
          )}
        </Row>
      </Rows>
      <Checkbox
        label={t('sharing')}
        checked={family.sharesWarnings}
        onChange={({ target }) => act(share(target.checked).unwrap(), t('translation:form.done'))}
      />
      <Rows>
        <Row title={t(`${way}.title`)} text={t(`${way}.text`)}>
          <DialogButton label={t(`${way}.title`)}>
            {(close) => (
              <Dialog title={t(`${way}.title`)} text={t(`${way}.text`)} onClose={close}>
                <ConfirmForm
                  destructive
                  label={t(`${way}.title`)}
                  onConfirm={(confirmation) => leave(confirmation).unwrap()}
                  onCancel={close}
                />
              </Dialog>
            )}
          </DialogButton>
        </Row>
      </Rows>
    </Panel>
  );
}
