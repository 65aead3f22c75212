import type { Answer } from '@scamsieve/contracts/scan/vocabulary';
import i18next, { t } from 'i18next';
import { describeProblem } from '../../../shared/api/describe-problem.ts';
import { asFailure } from '../../../shared/api/failure.ts';
import { useToast } from '../../../shared/toasts/toast-slice.ts';
import { useLazyGetExamplesQuery } from '../api.ts';
import type { ShownScan } from '../scan-state.ts';

/** Shows the example whose result has this id, with the reader's answer to its question. */
export function useExamples(show: (scan: ShownScan) => void): (id: string, answer?: Answer) => Promise<void> {
  const toast = useToast();
  const [fetchExamples] = useLazyGetExamplesQuery();
  return async (id, answer) => {
    const { data, error } = await fetchExamples({ language: i18next.language, answer }, true);
    const example = !error && data?.items.find(({ result }) => result.id === id);
    if (example) show({ content: example.content, result: example.result, source: 'example' });
    else toast({ kind: 'error', title: t('crash.title'), text: describeProblem(asFailure(error)) });
  };
}
