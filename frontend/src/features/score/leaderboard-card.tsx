import type { Leader } from '@scamsieve/contracts/score/score';
import { Trophy, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { useSession } from '../../shared/session/session-slice.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import { SmallPrint } from '../../shared/ui/stack.tsx';
import { useDownload } from '../../shared/ui/use-download.ts';
import { Waiting } from '../../shared/ui/waiting.tsx';
import { useGetLeaderboardQuery } from './api.ts';
import styles from './score.module.css';

const loadDialogs = () => import('./nickname-dialogs.tsx');

function Row({ leader, onBar }: { leader: Leader; onBar?: () => void }): ReactNode {
  const { t } = useTranslation('score');
  const language = useLanguage();
  const { rank, username, level, score, isCurrentUser } = leader;
  return (
    <li aria-current={isCurrentUser}>
      <span className={styles.rank}>{rank.toLocaleString(language)}</span>
      <span className={styles.name}>
        <bdi translate="no">{username}</bdi> {isCurrentUser && <small>{t('board.you')}</small>}
      </span>
      <small>{t(`levels.${level}`)}</small>
      <strong>{score.toLocaleString(language)}</strong>
      {onBar && (
        <Button variant="quiet" size="icon" aria-label={`${t('board.bar')}: ${username}`} onClick={onBar}>
          <X size={20} />
        </Button>
      )}
    </li>
  );
}

export function LeaderboardCard(): ReactNode {
  const { t } = useTranslation(['score', 'translation']);
  const { status, user } = useSession();
  const { data, isError } = useGetLeaderboardQuery({ userId: user?.id }, { skip: status === 'loading' });
  const [dialogs, download] = useDownload(loadDialogs);
  const [dialog, setDialog] = useState<{ barring?: string }>();
  const own = data?.items.find(({ isCurrentUser }) => isCurrentUser);
  const open = (barring?: string): void => void download().then((came) => came && setDialog({ barring }));
  const close = (): void => setDialog(undefined);

  return (
    <Panel icon={Trophy} title={t('board.title')} text={t(data?.items.length === 0 ? 'board.empty' : 'board.text')}>
      {!data && (isError ? <SmallPrint>{t('translation:problems.service_unavailable')}</SmallPrint> : <Waiting />)}
      {data && data.items.length > 0 && (
        <ol className={styles.leaders}>
          {data.items.map((leader) => (
            <Row
              key={leader.username}
              leader={leader}
              onBar={user?.isAdmin ? () => open(leader.username) : undefined}
            />
          ))}
        </ol>
      )}
      {user && data && (
        <Button aria-haspopup="dialog" onClick={() => open()}>
          {t(own ? 'board.change' : 'board.join')}
        </Button>
      )}
      {dialogs &&
        dialog &&
        (dialog.barring ? (
          <dialogs.BarDialog nickname={dialog.barring} onClose={close} />
        ) : (
          <dialogs.NicknameDialog current={own?.username} onClose={close} />
        ))}
    </Panel>
  );
}
