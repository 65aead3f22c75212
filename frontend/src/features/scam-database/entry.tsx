import type { PublicEntry } from '@scamsieve/contracts/reports/report';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDate } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { Card } from '../../shared/ui/card.tsx';
import { Quote, Values } from '../../shared/ui/quote.tsx';
import { SmallPrint, Stack } from '../../shared/ui/stack.tsx';
import styles from './scam-database.module.css';

/** Makes the button that appeals an entry. `shown` is what the entry lists. */
export type AppealOf = (entryId: string, shown: ReactNode) => ReactNode;

export function Entry({ entry, appealOf }: { entry: PublicEntry; appealOf: AppealOf }): ReactNode {
  const { t } = useTranslation(['database', 'translation']);
  const language = useLanguage();
  const { id, type, scamKind, content, items, createdAt, expiresAt } = entry;
  const shown = (
    <Stack spacing="tight">
      {content && <Quote>{content}</Quote>}
      <Values values={items} />
    </Stack>
  );
  return (
    <Card className={styles.entry}>
      <h2>{t(scamKind ? `translation:scamKinds.${scamKind}` : `translation:scamTypes.${type}`)}</h2>
      {shown}
      <div className={styles.foot}>
        <SmallPrint>
          {t('dates', { confirmed: formatDate(createdAt, language), expires: formatDate(expiresAt, language) })}
        </SmallPrint>
        {appealOf(id, shown)}
      </div>
    </Card>
  );
}
