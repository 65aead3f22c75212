import type { User } from '@scamsieve/contracts/auth/user';
import { isPro } from '@scamsieve/contracts/billing/plans';
import { newOwnEntrySchema, type OwnEntry } from '@scamsieve/contracts/history/own-lists';
import { defang, OPERATOR_LISTS } from '@scamsieve/contracts/lists/listings';
import { ListChecks, Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../shared/api/use-action.ts';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { defaultCountry } from '../../shared/i18n/countries.ts';
import { useShowUpgrade } from '../../shared/session/upgrade-slice.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { Button } from '../../shared/ui/button.tsx';
import { RadioCards } from '../../shared/ui/choices.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { TextField } from '../../shared/ui/field.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import { Value } from '../../shared/ui/quote.tsx';
import { SmallPrint } from '../../shared/ui/stack.tsx';
import { Loaded } from '../../shared/ui/waiting.tsx';
import { FRESH, useAddOwnEntryMutation, useGetOwnEntriesQuery, useRemoveOwnEntryMutation } from './api.ts';
import styles from './history.module.css';

function AddDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['history', 'translation']);
  const toast = useToast();
  const [add] = useAddOwnEntryMutation();
  const form = useForm<Pick<OwnEntry, 'list'> & { target: string }>({
    initialValues: { target: '', list: 'block' },
    schema: newOwnEntrySchema,
    async onSubmit(values) {
      // A national number is read as the scanner reads it.
      await add({ ...values, country: defaultCountry() || undefined }).unwrap();
      onClose();
      toast({ title: t('lists.added') });
    },
  });
  const choices = OPERATOR_LISTS.map((value) => ({
    value,
    label: t(`lists.${value}.title`),
    text: t(`lists.${value}.text`),
  }));
  return (
    <Dialog title={t('lists.add')} onClose={onClose}>
      <Form form={form} submitLabel={t('translation:form.save')} onCancel={onClose}>
        <TextField
          label={t('lists.target')}
          dir="ltr"
          autoCapitalize="off"
          autoComplete="off"
          spellCheck={false}
          {...form.field('target')}
        />
        <RadioCards label={t('lists.which')} choices={choices} {...form.field('list')} />
      </Form>
    </Dialog>
  );
}

function Entries({ list, entries }: { list: OwnEntry['list']; entries: OwnEntry[] }): ReactNode {
  const { t } = useTranslation('history');
  const act = useAction();
  const [removeEntry] = useRemoveOwnEntryMutation();
  const values = entries.filter((entry) => entry.list === list).map(({ value }) => value);

  function remove(value: string): void {
    // The button is about to go, and the focus must not go with it.
    document.getElementById('own-lists')?.focus({ preventScroll: true });
    act(removeEntry(value).unwrap(), t('lists.removed'));
  }

  return (
    <div className={styles.entries}>
      <h3>{t(`lists.${list}.title`)}</h3>
      {values.length === 0 && <SmallPrint>{t('lists.empty')}</SmallPrint>}
      <ul>
        {values.map((value) => (
          <li key={value}>
            <Value>{defang(value)}</Value>
            <Button variant="quiet" size="icon" aria-label={t('lists.remove', { value })} onClick={() => remove(value)}>
              <X size={20} />
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function OwnListsPanel({ user }: { user: User }): ReactNode {
  const { t } = useTranslation(['history', 'translation']);
  const showUpgrade = useShowUpgrade();
  const entries = useGetOwnEntriesQuery(undefined, FRESH);
  const [isAdding, setIsAdding] = useState(false);
  const hasPro = isPro(user.role);
  return (
    <Panel id="own-lists" icon={ListChecks} title={t('lists.title')} text={t('lists.text')}>
      <Loaded query={entries}>
        {({ items }) =>
          (hasPro || items.length > 0) &&
          OPERATOR_LISTS.map((list) => <Entries key={list} list={list} entries={items} />)
        }
      </Loaded>
      {!hasPro && <p>{t('lists.needsPro')}</p>}
      <Button aria-haspopup="dialog" onClick={() => (hasPro ? setIsAdding(true) : showUpgrade('proFeature'))}>
        {hasPro && <Plus size={20} />}
        {hasPro ? t('lists.add') : t('translation:upgrade.toPro')}
      </Button>
      {isAdding && <AddDialog onClose={() => setIsAdding(false)} />}
    </Panel>
  );
}
