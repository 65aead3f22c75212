import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AppealButton } from '../../features/appeals/appeal-button.tsx';
import { ScamDatabase } from '../../features/scam-database/scam-database.tsx';

export default function ScamDatabasePage(): ReactNode {
  // Loaded with the page, so that it does not blink when the entries arrive.
  useTranslation(['appeals', 'database', 'lists']);
  return <ScamDatabase appealOf={(entryId, shown) => <AppealButton entryId={entryId}>{shown}</AppealButton>} />;
}
