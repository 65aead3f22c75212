import { Slot } from 'radix-ui';
import type { ReactNode } from 'react';
import type { ChoiceMenuProps } from './opened-choice-menu.tsx';
import { useDownload } from './use-download.ts';

const load = () => import('./opened-choice-menu.tsx');

/** The menu and its positioning code are a tenth of the first load, so they are fetched on first use. */
export function ChoiceMenu<T extends string>(props: ChoiceMenuProps<T>): ReactNode {
  const [loaded, download] = useDownload(load);
  if (loaded) return <loaded.OpenedChoiceMenu {...props} />;
  return (
    <Slot.Root aria-haspopup="menu" aria-expanded={false} onClick={() => void download()}>
      {props.trigger}
    </Slot.Root>
  );
}
