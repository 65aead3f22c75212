import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { FRESH, useGetHistoryQuery } from '../../features/history/api.ts';
import { RecentScans, type RecentScansProps } from '../../features/scanner/recent/recent-scans.tsx';
import { MAX_SCANS } from '../../features/scanner/recent/recent-store.ts';
import { fromHistory, mergeRecent } from '../../features/scanner/recent/stored-scans.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { Button } from '../../shared/ui/button.tsx';
import { useDownload } from '../../shared/ui/use-download.ts';

const loadDialog = () => import('../../features/history/delete-dialog.tsx');

/** A signed-in user's recent scans. While the server cannot say, those on this device stand in. */
export default function AccountRecent({ scans, onClear, ...props }: RecentScansProps): ReactNode {
  const { t } = useTranslation(['history', 'translation']);
  const language = useLanguage();
  const { currentData } = useGetHistoryQuery({ language, limit: MAX_SCANS }, FRESH);
  const [dialog, download] = useDownload(loadDialog);
  const [isClearing, setIsClearing] = useState(false);
  const stored = currentData?.items.map((item) =>
    fromHistory(item, language, { ownList: t('byOwnList'), number: t('numberNotKept') }),
  );
  const note = (
    <Button variant="link" asChild>
      <Link to="/history">{t('seeAll')}</Link>
    </Button>
  );
  return (
    <>
      <RecentScans
        {...props}
        scans={stored ? mergeRecent(stored, scans) : scans}
        note={note}
        onClear={() => void download().then(setIsClearing)}
      />
      {isClearing && dialog && <dialog.DeleteDialog onDeleted={onClear} onClose={() => setIsClearing(false)} />}
    </>
  );
}
