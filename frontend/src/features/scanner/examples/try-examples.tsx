import type { ExampleName } from '@scamsieve/contracts/scan/examples';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../../shared/api/describe-problem.ts';
import { asFailure } from '../../../shared/api/failure.ts';
import { useLanguage } from '../../../shared/i18n/i18n.ts';
import { useToast } from '../../../shared/toasts/toast-slice.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { useLazyGetExamplesQuery } from '../api.ts';
import type { ShownScan } from '../scan-state.ts';
import styles from './examples.module.css';

const NAMES: ExampleName[] = ['parcel', 'relative', 'link', 'code'];

export function TryExamples({ onShow }: { onShow: (scan: ShownScan) => void }): ReactNode {
  const { t } = useTranslation(['scan', 'translation']);
  const language = useLanguage();
  const toast = useToast();
  const titleId = useId();
  const [fetchExamples] = useLazyGetExamplesQuery();

  async function show(wanted: ExampleName): Promise<void> {
    const { data, error } = await fetchExamples(language, true);
    const example = data?.items.find(({ name }) => name === wanted);
    if (example) onShow({ content: example.content, result: example.result, source: 'example' });
    else toast({ kind: 'error', title: t('translation:crash.title'), text: describeProblem(asFailure(error)) });
  }

  return (
    <div className={styles.try} role="group" aria-labelledby={titleId}>
      <p id={titleId}>{t('examples.try')}</p>
      <div>
        {NAMES.map((name) => (
          <Button key={name} onClick={() => void show(name)}>
            {t(`examples.${name}`)}
          </Button>
        ))}
      </div>
    </div>
  );
}
