import type { ReactNode } from 'react';
import { CheckupCard } from '../../features/checkup/checkup-card.tsx';
import { LeaderboardCard } from '../../features/score/leaderboard-card.tsx';
import { ScoreCard } from '../../features/score/score-card.tsx';

/** The cards beside the scanner, from the top. */
export default function LandingAside(): ReactNode {
  return (
    <>
      <ScoreCard />
      <LeaderboardCard />
      <CheckupCard />
    </>
  );
}
