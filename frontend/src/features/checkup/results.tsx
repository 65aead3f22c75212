import {
  AREA_IDS,
  AREAS,
  needsFix,
  overallOf,
  STATUSES,
  type Check,
  type Status,
} from '@scamsieve/contracts/checkup/checks';
import { CHECKUP_TEXTS } from '@scamsieve/contracts/checkup/texts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { RECOVERY_PATH } from '../../shared/recovery-link.ts';
import { Badge } from '../../shared/ui/badge.tsx';
import type { Tone } from '../../shared/ui/tone.ts';
import type { Finding } from './checks/finding.ts';
import styles from './checkup.module.css';

const TONES: Record<Status, Tone> = { danger: 'danger', warning: 'caution', unchecked: 'neutral', safe: 'calm' };

const WHERE_TO_FIX: Partial<Record<Check, string>> = {
  remote_control: RECOVERY_PATH,
  app_from_link: RECOVERY_PATH,
  second_factor: '/profile#factors',
  email: '/profile#details',
  sessions: '/profile#sessions',
};

const worstFirst = (a: Finding, b: Finding): number => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status);

function Line({ finding }: { finding: Finding }): ReactNode {
  const { t } = useTranslation('checkup');
  const { checks, statuses } = CHECKUP_TEXTS[useLanguage()];
  const { check, status, why, isTold, names = [] } = finding;
  const place = needsFix(finding) && WHERE_TO_FIX[check];
  return (
    <li>
      <h3>{checks[check].title}</h3>
      <Badge tone={TONES[status]}>{statuses[status]}</Badge>
      {names.map((name, index) => (
        <bdi key={index} className={styles.name}>
          {name}
        </bdi>
      ))}
      {why && <p>{t(`why.${why}`)}</p>}
      {isTold && <p>{t('told')}</p>}
      {(needsFix(finding) || check === 'programs') && <p>{checks[check].fix}</p>}
      {place && <Link to={place}>{t('fix')}</Link>}
      {why === 'needsExtension' && <Link to="/extension">{t('getExtension')}</Link>}
    </li>
  );
}

export function Results({ findings }: { findings: Finding[] }): ReactNode {
  const { t } = useTranslation('checkup');
  const { overall, caveat, areas, statuses } = CHECKUP_TEXTS[useLanguage()];
  const result = overallOf(findings);
  const checked = findings.filter(({ status }) => status !== 'unchecked').length;
  return (
    <div>
      <div className={styles.overall} data-tone={TONES[result]}>
        <strong>{overall[result]}</strong>
        <p>{t('counted', { checked, all: findings.length })}</p>
        <p>{caveat}</p>
      </div>
      {AREA_IDS.map((area) => {
        const own = findings.filter(({ check }) => AREAS[area].some((other) => other === check));
        const worst = overallOf(own);
        const isPartial = worst === 'safe' && own.some(({ status }) => status === 'unchecked');
        return (
          <details key={area} className={styles.part} open={own.some(needsFix)}>
            <summary>
              {areas[area]}{' '}
              <Badge tone={isPartial ? 'neutral' : TONES[worst]}>{isPartial ? t('partly') : statuses[worst]}</Badge>
            </summary>
            <ul className={styles.lines}>
              {own.toSorted(worstFirst).map((finding) => (
                <Line key={finding.check} finding={finding} />
              ))}
            </ul>
          </details>
        );
      })}
    </div>
  );
}
