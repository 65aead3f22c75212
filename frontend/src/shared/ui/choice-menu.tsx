import { Slot } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useToast } from '../toasts/toast-slice.ts';
import type { ChoiceMenuProps } from './opened-choice-menu.tsx';

/** The menu and its positioning code are a tenth of the first load, so they are fetched on first use. */
export function ChoiceMenu<T extends string>(props: ChoiceMenuProps<T>): ReactNode {
  const { t } = useTranslation();
  const toast = useToast();
  const [loaded, setLoaded] = useState<typeof import('./opened-choice-menu.tsx')>();

  // Not React.lazy: a failed download would take down the page, and the pasted text with it.
  async function open(): Promise<void> {
    try {
      setLoaded(await import('./opened-choice-menu.tsx'));
    } catch {
      toast({ kind: 'error', title: t('crash.title'), text: t('errors.unreachable') });
    }
  }

  if (loaded) return <loaded.OpenedChoiceMenu {...props} />;
  return (
    <Slot.Root aria-haspopup="menu" aria-expanded={false} onClick={() => void open()}>
      {props.trigger}
    </Slot.Root>
  );
}
