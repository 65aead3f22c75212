import { defang } from '@scamsieve/contracts/lists/listings';
import type { CampaignDetail } from '@scamsieve/contracts/reports/moderation';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Checkbox } from '../../../shared/ui/choices.tsx';
import { SmallPrint } from '../../../shared/ui/stack.tsx';
import styles from '../moderation.module.css';

interface ItemTicksProps {
  items: CampaignDetail['items'];
  ticked: string[];
  onChange: (ticked: string[]) => void;
}

/** Keeps a number's plus sign in front of it on a right-to-left page. */
const leftToRight = (text: string): string => `\u2066${text}\u2069`;

export function ItemTicks({ items, ticked, onChange }: ItemTicksProps): ReactNode {
  const { t } = useTranslation('moderation');
  return (
    <fieldset className={styles.items}>
      <legend>{t('queue.items')}</legend>
      <SmallPrint>{t(items.length > 0 ? 'queue.itemsHint' : 'queue.noItems')}</SmallPrint>
      {items.length > 2 && (
        <Checkbox
          label={t('queue.tickAll')}
          checked={ticked.length === items.length}
          onChange={({ target }) => onChange(target.checked ? items.map(({ value }) => value) : [])}
        />
      )}
      {items.map(({ value, reports }) => (
        <Checkbox
          key={value}
          label={t('queue.item', { value: leftToRight(defang(value)), reports })}
          checked={ticked.includes(value)}
          onChange={({ target }) =>
            onChange(target.checked ? [...ticked, value] : ticked.filter((other) => other !== value))
          }
        />
      ))}
    </fieldset>
  );
}
