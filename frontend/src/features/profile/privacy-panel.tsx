import { Download, FileLock2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../shared/api/use-action.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Panel, Row, Rows } from '../../shared/ui/panel.tsx';
import { useExportAccountMutation } from './api.ts';
import { saveFile } from '../../shared/save-file.ts';

export function PrivacyPanel(): ReactNode {
  const { t } = useTranslation();
  const run = useAction();
  const [fetchExport, { isLoading }] = useExportAccountMutation();

  // Not a plain link, which would save a 401 when the access cookie has just expired.
  async function download(): Promise<void> {
    const data = await fetchExport(undefined).unwrap();
    saveFile('scamsieve-account.json', 'application/json', JSON.stringify(data, null, 2));
  }

  return (
    <Panel id="privacy" icon={FileLock2} title={t('privacy.title')}>
      <Rows>
        <Row title={t('privacy.export')} text={t('privacy.exportText')}>
          <Button busy={isLoading} onClick={() => run(download(), t('privacy.exported'))}>
            <Download size={20} />
            {t('form.download')}
          </Button>
        </Row>
      </Rows>
    </Panel>
  );
}
