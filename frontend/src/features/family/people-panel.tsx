import { FAMILY_MEMORY_DAYS, type Family, type Person } from '@scamsieve/contracts/family/family';
import { SCAM_KINDS } from '@scamsieve/contracts/scan/vocabulary';
import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { Badge } from '../../shared/ui/badge.tsx';
import { DialogButton } from '../../shared/ui/dialog-button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { Panel, Row, Rows } from '../../shared/ui/panel.tsx';
import { useRemoveMemberMutation, useStopGuardingMutation } from './api.ts';
import styles from './family.module.css';
import { formatMoment, nameOf } from './wording.ts';

function Warnings({ count, latest }: NonNullable<Person['warnings']>): ReactNode {
  const { t } = useTranslation(['family', 'translation']);
  const language = useLanguage();
  return (
    <div className={styles.warnings}>
      <p>{t('people.warnings', { days: FAMILY_MEMORY_DAYS, total: count })}</p>
      <ul>
        {latest.map(({ scamKind, at }, index) => {
          const kind = SCAM_KINDS.find((known) => known === scamKind);
          return (
            <li key={index}>
              <strong>{t(kind ? `translation:scamKinds.${kind}` : 'translation:result.verdict.high')}</strong>
              <time dateTime={at}>{formatMoment(at, language)}</time>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

interface PartingProps {
  person: Person;
  kind: 'remove' | 'stop';
  onClose: () => void;
}

function PartingDialog({ person, kind, onClose }: PartingProps): ReactNode {
  const { t } = useTranslation('family');
  const [remove] = useRemoveMemberMutation();
  const [stop] = useStopGuardingMutation();
  const form = useForm({
    initialValues: {},
    onSubmit: () => (kind === 'remove' ? remove(person.id) : stop(person.id)).unwrap().then(onClose),
  });
  return (
    <Dialog title={nameOf(person)} text={t(`people.${kind}Text`)} onClose={onClose}>
      <Form form={form} destructive submitLabel={t(`people.${kind}`)} onCancel={onClose} />
    </Dialog>
  );
}

export function PeoplePanel({ family, userId }: { family: Family; userId: string }): ReactNode {
  const { t } = useTranslation('family');
  const parting = (person: Person, kind: PartingProps['kind']): ReactNode => (
    <DialogButton label={t(`people.${kind}`)} subject={nameOf(person)}>
      {(close) => <PartingDialog person={person} kind={kind} onClose={close} />}
    </DialogButton>
  );
  return (
    <Panel icon={UsersRound} title={t('people.title')} text={t('people.text')}>
      <Rows>
        {family.people.map((person) => (
          <Row
            key={person.id}
            title={nameOf(person)}
            text={person.name && <bdi>{person.email}</bdi>}
            badge={
              <>
                {person.id === userId && <Badge tone="neutral">{t('people.you')}</Badge>}
                {person.isOwner && <Badge tone="neutral">{t('people.owner')}</Badge>}
                {person.id === family.guardianId && <Badge tone="info">{t('guardian.title')}</Badge>}
                {person.isWard && <Badge tone="info">{t('people.ward')}</Badge>}
              </>
            }
          >
            {person.isWard && parting(person, 'stop')}
            {family.role === 'owner' && !person.isOwner && parting(person, 'remove')}
            {person.warnings && <Warnings {...person.warnings} />}
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}
