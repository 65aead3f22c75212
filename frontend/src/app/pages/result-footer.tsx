import { idField } from '@scamsieve/contracts/fields';
import { isOwnListSignal } from '@scamsieve/contracts/history/limits';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AlertButton } from '../../features/alerts/alert-button.tsx';
import { AppealButton } from '../../features/appeals/appeal-button.tsx';
import { AskGuardian } from '../../features/family/ask-guardian.tsx';
import { Feedback } from '../../features/reports/feedback.tsx';
import { ReportButton } from '../../features/reports/report-button.tsx';
import type { ShownScan } from '../../features/scanner/scan-state.ts';
import { ShareButton } from '../../features/shares/share-button.tsx';
import { Actions } from '../../shared/ui/actions.tsx';
import styles from './result-footer.module.css';

/** The link or number that a list raised; blank when that is not known, and undefined when no list did. */
function listedPartOf({ content, result, attempt }: ShownScan): string | undefined {
  const listed = result.signals.filter(
    ({ id, tone }) => id.startsWith('list.') && !isOwnListSignal(id) && tone === 'warning',
  );
  if (listed.length === 0) return undefined;
  if (result.contentType !== 'message') return attempt ? content.trim() : '';
  const { start, end = Infinity } = listed.find(({ id }) => id !== 'list.campaign') ?? {};
  return end <= content.length ? content.slice(start, end) : '';
}

/** What a reader can do for others with a result. */
export default function ResultFooter({ scan }: { scan: ShownScan }): ReactNode {
  const { t } = useTranslation(['reports', 'shares', 'appeals', 'alerts']);
  const { content, result, attempt } = scan;
  // Only the server's results have a UUID. It knows nothing of those made on the device.
  const isOnServer = idField().isValidSync(result.id);
  // What the reader's own lists decided holds for nobody else.
  const isPersonal = result.signals.some(({ id }) => isOwnListSignal(id));
  const listed = listedPartOf(scan);
  const request = { ...attempt?.request, scanId: result.id, language: result.language };
  return (
    <div className={styles.footer}>
      {isOnServer && !isPersonal && <AskGuardian request={request} />}
      <div>
        <h3>{t('warnOthers')}</h3>
        <Actions>
          <ReportButton draft={{ type: result.scamType, content, isExcerpt: !attempt, isPrivate: !isOnServer }} />
          {isOnServer && !isPersonal && <ShareButton request={request} />}
          {result.riskLevel === 'high' && <AlertButton request={isOnServer ? request : undefined} />}
          {listed !== undefined && <AppealButton target={listed} />}
        </Actions>
      </div>
      {isOnServer && !isPersonal && <Feedback scanId={result.id} />}
    </div>
  );
}
