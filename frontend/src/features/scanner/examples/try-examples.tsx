import type { ExampleName } from '@scamsieve/contracts/scan/examples';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../shared/ui/button.tsx';
import styles from './examples.module.css';

// Not the contract's list, which would bring its schemas into the first load.
const NAMES: ExampleName[] = ['parcel', 'relative', 'link', 'bank'];

export function TryExamples({ onChoose }: { onChoose: (id: string) => void }): ReactNode {
  const { t } = useTranslation('scan');
  const titleId = useId();
  return (
    <div className={styles.try} role="group" aria-labelledby={titleId}>
      <p id={titleId}>{t('examples.try')}</p>
      <div>
        {NAMES.map((name) => (
          <Button key={name} onClick={() => onChoose(`example-${name}`)}>
            {t(`examples.${name}`)}
          </Button>
        ))}
      </div>
    </div>
  );
}
