import { defang, OPERATOR_LISTS, operatorChangeSchema, type OperatorEntry } from '@scamsieve/contracts/lists/listings';
import { parse } from '@scamsieve/contracts/parse';
import { ListChecks } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../shared/api/use-action.ts';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Badge } from '../../shared/ui/badge.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { RadioCards } from '../../shared/ui/choices.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { EmptyState } from '../../shared/ui/empty-state.tsx';
import { TextField } from '../../shared/ui/field.tsx';
import { FilterField, Filters, SearchField } from '../../shared/ui/list-controls.tsx';
import { PagedList, usePaging } from '../../shared/ui/paged-list.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import { Value } from '../../shared/ui/quote.tsx';
import { Table, type Column } from '../../shared/ui/table.tsx';
import { useChangeListingMutation, useGetListingsQuery } from './api.ts';
import { Day, Written } from './cells.tsx';

function AddDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['moderation', 'translation']);
  const toast = useToast();
  const [change] = useChangeListingMutation();
  const form = useForm({
    initialValues: { target: '', list: 'block', note: '' },
    schema: operatorChangeSchema,
    async onSubmit(values) {
      const { value } = await change(parse(operatorChangeSchema, values)).unwrap();
      onClose();
      toast({ title: t('saved'), text: defang(value) });
    },
  });
  return (
    <Dialog title={t('listings.add')} onClose={onClose}>
      <Form form={form} submitLabel={t('translation:form.save')} onCancel={onClose}>
        <TextField
          label={t('target')}
          hint={t('listings.targetHint')}
          dir="ltr"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          {...form.field('target')}
        />
        <RadioCards
          label={t('listings.list')}
          choices={OPERATOR_LISTS.map((value) => ({
            value,
            label: t(`listings.${value}`),
            text: t(`listings.meaning.${value}`),
          }))}
          {...form.field('list')}
        />
        <TextField label={t('note')} maxLength={200} {...form.field('note')} />
      </Form>
    </Dialog>
  );
}

export function ListingsPanel(): ReactNode {
  const { t } = useTranslation(['moderation', 'lists']);
  const act = useAction();
  const paging = usePaging<Pick<OperatorEntry, 'list'>>();
  const listings = useGetListingsQuery(paging.query);
  const [change] = useChangeListingMutation();
  const [isAdding, setIsAdding] = useState(false);
  const columns: Column<OperatorEntry>[] = [
    { title: t('target'), kind: 'text', cell: ({ value }) => <Value>{defang(value)}</Value> },
    {
      title: t('listings.list'),
      cell: ({ list }) => <Badge tone={list === 'block' ? 'danger' : 'calm'}>{t(`listings.${list}`)}</Badge>,
    },
    { title: t('note'), cell: ({ note }) => <Written>{note}</Written> },
    { title: t('date'), cell: ({ addedAt }) => <Day time={addedAt} /> },
    {
      title: t('action'),
      cell: ({ value }) => (
        <Button
          aria-label={`${t('remove')}: ${defang(value)}`}
          onClick={() => act(change({ target: value, list: 'none' }).unwrap(), t('removed'))}
        >
          {t('remove')}
        </Button>
      ),
    },
  ];
  return (
    <Panel icon={ListChecks} title={t('listings.title')}>
      <Actions>
        <Button variant="primary" aria-haspopup="dialog" onClick={() => setIsAdding(true)}>
          {t('listings.add')}
        </Button>
      </Actions>
      <Filters>
        <SearchField onSearch={(search) => paging.filter({ search })} />
        <FilterField
          label={t('listings.list')}
          choices={OPERATOR_LISTS}
          nameOf={(list) => t(`listings.${list}`)}
          value={paging.query.list}
          onChange={(list) => paging.filter({ list })}
        />
      </Filters>
      <PagedList
        paging={paging}
        query={listings}
        empty={<EmptyState icon={ListChecks} title={t('nothingYet')} text={t('listings.empty')} />}
      >
        {(items) => <Table label={t('listings.title')} columns={columns} items={items} keyOf={({ value }) => value} />}
      </PagedList>
      {isAdding && <AddDialog onClose={() => setIsAdding(false)} />}
    </Panel>
  );
}
