import { isStreakMilestone } from '@scamsieve/contracts/score/rules';
import type { Score } from '@scamsieve/contracts/score/score';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { track } from '../../shared/analytics.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { formatDays, TITLE_KEYS } from './wording.ts';

/** Announces what a scan has just reached. What was reached before this page opened is no news. */
export function useMilestones(score: Score | undefined): void {
  const { t } = useTranslation('score');
  const language = useLanguage();
  const toast = useToast();
  const seen = useRef<Score>(undefined);

  const announce = useEffectEvent((before: Score, now: Score) => {
    const isStreak = now.streak > before.streak && isStreakMilestone(now.streak);
    const isNewLevel = now.score > before.score && now.level !== before.level;
    const titles = now.titles.filter((title) => !before.titles.includes(title));
    // One toast shows at a time, so they share it.
    const [title, ...more] = [
      ...(isStreak ? [t('reached.streak', { days: formatDays(now.streak, language) })] : []),
      ...(isNewLevel ? [t('reached.level', { level: t(`levels.${now.level}`) })] : []),
      ...titles.map((name) => t('reached.title', { title: t(`titles.${TITLE_KEYS[name]}`) })),
    ];
    if (isStreak) track('streak_milestone');
    if (title) toast({ title, text: more.join(' · ') || undefined });
  });

  useEffect(() => {
    if (score && seen.current) announce(seen.current, score);
    seen.current = score;
  }, [score]);
}
