import { useEffect, useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Spinner } from '../../../shared/ui/spinner.tsx';
import { callEngine } from './device-engine.ts';
import styles from './private-switch.module.css';

function Readiness(): ReactNode {
  const { t } = useTranslation('scan');
  const [state, setState] = useState<'loading' | 'ready' | 'missing'>('loading');
  useEffect(() => {
    void callEngine({ mayDownload: true }).then((reply) => setState(reply?.hasModels ? 'ready' : 'missing'));
  }, []);
  return (
    <>
      {state === 'loading' && <Spinner />}
      {t(`private.${state}`)}
    </>
  );
}

export function PrivateSwitch({ isOn, onChange }: { isOn: boolean; onChange: (isOn: boolean) => void }): ReactNode {
  const { t } = useTranslation('scan');
  const hintId = useId();
  return (
    <div className={styles.private}>
      <label>
        <input
          type="checkbox"
          role="switch"
          checked={isOn}
          aria-describedby={hintId}
          onChange={({ target }) => onChange(target.checked)}
        />
        {t('private.label')}
      </label>
      <p id={hintId}>{t('private.hint')}</p>
      <p role="status">{isOn && <Readiness />}</p>
    </div>
  );
}
