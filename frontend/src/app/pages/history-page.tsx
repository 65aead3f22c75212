import type { HistoryItem } from '@scamsieve/contracts/scan/history';
import type { ReactNode } from 'react';
import { HistoryScreen } from '../../features/history/history-screen.tsx';
import { loadRecentScans, saveRecentScans } from '../../features/scanner/recent/recent-store.ts';
import { VerdictBadge } from '../../features/scanner/verdict-badge.tsx';
import { useUser } from '../../shared/session/session-slice.ts';

const verdictOf = ({ riskLevel, words }: HistoryItem): ReactNode => (
  <VerdictBadge result={{ riskLevel, redFlags: words?.redFlags ?? [], questions: [] }} />
);

/** What is deleted must not linger on this device. */
function forgetCopies(id?: string): void {
  saveRecentScans(loadRecentScans().filter(({ result }) => id && result.id !== id));
}

export default function HistoryPage(): ReactNode {
  const user = useUser();
  return user && <HistoryScreen user={user} verdictOf={verdictOf} onDeleted={forgetCopies} />;
}
