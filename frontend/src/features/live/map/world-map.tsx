import type { Detection, Ranking } from '@scamsieve/contracts/live/picture';
import type { ReactNode } from 'react';
import { useLanguage } from '../../../shared/i18n/i18n.ts';
import { HEIGHT, SHAPES, WIDTH } from './shapes.ts';
import styles from './world-map.module.css';

const SHADES = 4;

/** The largest count of each shade. They grow by a factor, or one busy country would pale all the others. */
function limitsUpTo(most: number): number[] {
  const limits = Array.from({ length: SHADES }, (_, index) => Math.round(most ** ((index + 1) / SHADES)));
  return [...new Set(limits)].filter((limit) => limit > 0);
}

interface WorldMapProps {
  label: string;
  countries: Ranking;
  latest?: Detection;
}

export function WorldMap({ label, countries, latest }: WorldMapProps): ReactNode {
  const language = useLanguage();
  const names = new Intl.DisplayNames(language, { type: 'region' });
  const numbers = new Intl.NumberFormat(language);
  const counts = new Map(countries.map(({ name, count }) => [name, count]));
  const limits = limitsUpTo(countries[0]?.count ?? 0);
  const shadeOf = (count: number): number | undefined =>
    count > 0 ? SHADES - limits.filter((limit) => limit > count).length + Number(!limits.includes(count)) : undefined;
  const marked = latest?.country && counts.has(latest.country) && SHAPES.find(({ code }) => code === latest.country);

  return (
    <div className={styles.map}>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
        {SHAPES.map(({ code, outline }, index) => {
          const count = counts.get(code ?? '') ?? 0;
          return (
            <path key={index} d={outline} data-country={code} data-shade={shadeOf(count)}>
              {code && <title>{`${names.of(code)}: ${numbers.format(count)}`}</title>}
            </path>
          );
        })}
        {marked && <circle key={latest.at} cx={marked.centre[0]} cy={marked.centre[1]} r={6} />}
      </svg>
      <ul aria-hidden>
        {limits.map((limit, index) => {
          const from = (limits[index - 1] ?? 0) + 1;
          return (
            <li key={limit}>
              <span data-shade={shadeOf(limit)} />
              <bdi>{[...new Set([from, limit])].map((count) => numbers.format(count)).join('–')}</bdi>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
