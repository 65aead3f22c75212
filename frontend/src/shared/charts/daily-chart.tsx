import type { Daily } from '@scamsieve/contracts/live/picture';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../i18n/i18n.ts';
import { Table } from '../ui/table.tsx';
import { AsTable } from './as-table.tsx';
import styles from './charts.module.css';
import { axisTop } from './scale.ts';

/** From the ground up: the level that matters most is the easiest to compare. */
const LEVELS = ['high', 'medium', 'low'] as const;

type Day = Daily[number];

/** Scans by day, stacked by risk. */
export function DailyChart({ label, daily }: { label: string; daily: Daily }): ReactNode {
  const { t } = useTranslation(['translation', 'lists']);
  const language = useLanguage();
  const top = axisTop(Math.max(...daily.map(({ low, medium, high }) => low + medium + high)));
  const dates = new Intl.DateTimeFormat(language, { month: 'short', day: 'numeric', timeZone: 'UTC' });
  const compact = new Intl.NumberFormat(language, { notation: 'compact' });
  const date = ({ day }: Day): string => dates.format(new Date(day));
  const levels = LEVELS.map((level) => ({
    level,
    title: t(`result.verdict.${level}`),
    cell: (day: Day) => day[level].toLocaleString(language),
    kind: 'number' as const,
  }));
  const marked = [0, Math.floor(daily.length / 2), daily.length - 1];

  return (
    <div className={styles.daily}>
      <div className={styles.plot} role="img" aria-label={label}>
        <div className={styles.amounts}>
          {[top, top / 2, 0].map((amount) => (
            <span key={amount}>{compact.format(amount)}</span>
          ))}
        </div>
        <div className={styles.columns}>
          {daily.map((day) => (
            <div
              key={day.day}
              title={[date(day), ...levels.map(({ title, cell }) => `${title}: ${cell(day)}`)].join('\n')}
            >
              {LEVELS.filter((level) => day[level] > 0).map((level) => (
                <div key={level} data-level={level} style={{ blockSize: `${(100 * day[level]) / top}%` }} />
              ))}
            </div>
          ))}
        </div>
        <div className={styles.dates}>
          {daily.map((day, index) => marked.includes(index) && <span key={day.day}>{date(day)}</span>)}
        </div>
      </div>
      <ul className={styles.legend} aria-hidden>
        {levels.map(({ level, title }) => (
          <li key={level}>
            <span data-level={level} />
            {title}
          </li>
        ))}
      </ul>
      <AsTable>
        <Table
          narrow
          label={label}
          items={[...daily].reverse()}
          keyOf={({ day }) => day}
          columns={[{ title: t('lists:day'), cell: date }, ...levels]}
        />
      </AsTable>
    </div>
  );
}
