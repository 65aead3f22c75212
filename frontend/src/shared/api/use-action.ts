import { t } from 'i18next';
import { useToast } from '../toasts/toast-slice.ts';
import { describeProblem } from './describe-problem.ts';
import { asFailure } from './failure.ts';

/** Tells in a toast how a request that has no form went. */
export function useAction(): (request: Promise<unknown>, done: string) => void {
  const toast = useToast();
  return (request, done) =>
    void request.then(
      () => toast({ title: done }),
      (thrown: unknown) => toast({ kind: 'error', title: t('crash.title'), text: describeProblem(asFailure(thrown)) }),
    );
}
