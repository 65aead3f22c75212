import { levelAfter, MAX_SCORE, MAX_STREAK_BONUS, POINTS, STREAK_COUNTS_FROM } from '@scamsieve/contracts/score/rules';
import type { Score } from '@scamsieve/contracts/score/score';
import { Award, Gauge } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { LoginLink } from '../../shared/session/login-link.tsx';
import { useSession } from '../../shared/session/session-slice.ts';
import { Badge } from '../../shared/ui/badge.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { SummaryLink } from '../../shared/ui/disclosure.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import { SmallPrint, Stack } from '../../shared/ui/stack.tsx';
import { Loaded, Waiting } from '../../shared/ui/waiting.tsx';
import { useGetScoreQuery } from './api.ts';
import styles from './score.module.css';
import { useMilestones } from './use-milestones.ts';
import { formatDays, TITLE_KEYS } from './wording.ts';

function Rules(): ReactNode {
  const { t } = useTranslation('score');
  const plus = new Intl.NumberFormat(useLanguage(), { signDisplay: 'always' });
  return (
    <details className={styles.rules}>
      <SummaryLink>{t('rules.title')}</SummaryLink>
      <ul>
        {(['highRisk', 'lowRisk', 'premium', 'streakDay'] as const).map((rule) => (
          <li key={rule}>
            {t(`rules.${rule}`, { from: STREAK_COUNTS_FROM, most: MAX_STREAK_BONUS })}
            <strong>{plus.format(POINTS[rule])}</strong>
          </li>
        ))}
      </ul>
      <SmallPrint>{t('rules.once')}</SmallPrint>
    </details>
  );
}

function Standing({ score }: { score: Score }): ReactNode {
  const { t } = useTranslation('score');
  const language = useLanguage();
  const next = levelAfter(score.level);
  const goal = next ? t('next', { level: t(`levels.${next}`), points: score.nextLevelXp }) : t('highest');
  const counts = [
    [t('threats'), score.blockedThreats.toLocaleString(language)],
    [t('lowRisk'), score.safeScans.toLocaleString(language)],
    [t('streak'), formatDays(score.streak, language)],
  ];
  return (
    <>
      <Stack spacing="tight">
        <p className={styles.total}>
          <strong>{score.score.toLocaleString(language)}</strong>
          <span>{t('outOf', { most: MAX_SCORE })}</span>
          <Badge tone="info">{t(`levels.${score.level}`)}</Badge>
        </p>
        <progress className={styles.progress} value={score.currentLevelXp} max={score.nextLevelXp} aria-label={goal} />
        <SmallPrint>{goal}</SmallPrint>
      </Stack>
      <ul className={styles.counts}>
        {counts.map(([name, value]) => (
          <li key={name}>
            <strong>{value}</strong> {name}
          </li>
        ))}
      </ul>
      {score.titles.length > 0 && (
        <ul className={styles.titles}>
          {score.titles.map((title) => (
            <li key={title}>
              <Badge tone="calm">
                <Award size={16} />
                {t(`titles.${TITLE_KEYS[title]}`)}
              </Badge>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function OwnScore(): ReactNode {
  const query = useGetScoreQuery(undefined, { refetchOnMountOrArgChange: true });
  useMilestones(query.data);
  return <Loaded query={query}>{(score) => <Standing score={score} />}</Loaded>;
}

export function ScoreCard(): ReactNode {
  const { t } = useTranslation(['score', 'translation']);
  const { status, user } = useSession();
  const isGuest = !user && status !== 'loading';
  return (
    <Panel icon={Gauge} title={t('title')} text={isGuest ? t('guest') : undefined}>
      {status === 'loading' && <Waiting />}
      {user && <OwnScore key={user.id} />}
      {isGuest && (
        <Button asChild>
          <LoginLink tab="register" from="/#scan-section">
            {t('start')}
          </LoginLink>
        </Button>
      )}
      <Rules />
    </Panel>
  );
}
