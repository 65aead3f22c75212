import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../i18n/i18n.ts';
import { Table } from '../ui/table.tsx';
import { AsTable } from './as-table.tsx';
import styles from './charts.module.css';
import { axisTop } from './scale.ts';

interface ColumnChartProps<Key extends string> {
  label: string;
  daily: ({ day: string } & Record<NoInfer<Key>, number>)[];
  /** Stacked from the ground up. A risk level has its own colour, and anything else the accent. */
  series: { key: Key; title: string }[];
}

/** Counts by day. */
export function ColumnChart<Key extends string>({ label, daily, series }: ColumnChartProps<Key>): ReactNode {
  type Day = (typeof daily)[number];
  const { t } = useTranslation('lists');
  const language = useLanguage();
  const top = axisTop(Math.max(...daily.map((day) => series.reduce((sum, { key }) => sum + day[key], 0))));
  const dates = new Intl.DateTimeFormat(language, { month: 'short', day: 'numeric', timeZone: 'UTC' });
  const compact = new Intl.NumberFormat(language, { notation: 'compact' });
  const date = ({ day }: Day): string => dates.format(new Date(day));
  const columns = series.map(({ key, title }) => ({
    title,
    cell: (day: Day) => day[key].toLocaleString(language),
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
              title={[date(day), ...columns.map(({ title, cell }) => `${title}: ${cell(day)}`)].join('\n')}
            >
              {series
                .filter(({ key }) => day[key] > 0)
                .map(({ key }) => (
                  <div key={key} data-level={key} style={{ blockSize: `${(100 * day[key]) / top}%` }} />
                ))}
            </div>
          ))}
        </div>
        <div className={styles.dates}>
          {daily.map((day, index) => marked.includes(index) && <span key={day.day}>{date(day)}</span>)}
        </div>
      </div>
      {series.length > 1 && (
        <ul className={styles.legend} aria-hidden>
          {series.map(({ key, title }) => (
            <li key={key}>
              <span data-level={key} />
              {title}
            </li>
          ))}
        </ul>
      )}
      <AsTable>
        <Table
          narrow
          label={label}
          items={[...daily].reverse()}
          keyOf={({ day }) => day}
          columns={[{ title: t('day'), cell: date }, ...columns]}
        />
      </AsTable>
    </div>
  );
}
