import { REFERRAL_DAYS } from '@scamsieve/contracts/affiliate/terms';
import { Cookie, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../shared/api/use-action.ts';
import { PURPOSES, useConsent } from '../../shared/consent.ts';
import { formatDays } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { Checkbox } from '../../shared/ui/choices.tsx';
import { PageTitle } from '../../shared/ui/page-title.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import { Values } from '../../shared/ui/quote.tsx';
import { Stack } from '../../shared/ui/stack.tsx';
import { Table, type Column } from '../../shared/ui/table.tsx';
import styles from './cookie-settings.module.css';
import { STORED } from './stored.ts';
import { useChoose } from './use-choose.ts';

const all = (isAllowed: boolean) => ({ analytics: isAllowed, referral: isAllowed });

function Choices(): ReactNode {
  const { t } = useTranslation('cookies');
  const days = formatDays(REFERRAL_DAYS, useLanguage());
  const consent = useConsent() ?? all(false);
  const choose = useChoose();
  const run = useAction();
  const save = (changes: object): void => run(choose({ ...consent, ...changes }), t('saved'));
  return (
    <Panel icon={SlidersHorizontal} title={t('choices')} text={t('choicesText')}>
      {PURPOSES.map((purpose) => (
        <div key={purpose} className={styles.choice}>
          <Checkbox
            label={t(purpose)}
            aria-describedby={`${purpose}-text`}
            checked={consent[purpose]}
            onChange={({ target }) => save({ [purpose]: target.checked })}
          />
          <p id={`${purpose}-text`}>{t(`${purpose}Text`, { days })}</p>
        </div>
      ))}
      <Actions>
        <Button onClick={() => save(all(false))}>{t('refuseAll')}</Button>
        <Button onClick={() => save(all(true))}>{t('allowAll')}</Button>
      </Actions>
    </Panel>
  );
}

export default function CookieSettingsPage(): ReactNode {
  const { t } = useTranslation(['cookies', 'consent']);
  const language = useLanguage();
  const columns: Column<(typeof STORED)[number]>[] = [
    { title: t('purpose'), kind: 'text', cell: ({ purpose }) => t(`purposes.${purpose}`) },
    {
      title: t('duration'),
      cell: ({ lasts }) => (typeof lasts === 'number' ? formatDays(lasts, language) : t(`lasts.${lasts}`)),
    },
    { title: t('names'), kind: 'text', cell: ({ names }) => <Values values={[...names]} /> },
  ];
  return (
    <Stack spacing="page">
      <PageTitle title={t('consent:title')} text={t('text')} />
      <Choices />
      <Panel icon={Cookie} title={t('stored')} text={t('storedText')}>
        <Table label={t('stored')} columns={columns} items={STORED} keyOf={({ purpose }) => purpose} />
      </Panel>
    </Stack>
  );
}
