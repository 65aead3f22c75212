import i18next from 'i18next';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useDownload } from '../../../shared/ui/use-download.ts';

async function loadReading(): Promise<typeof import('./reading/reading.tsx')> {
  const [reading] = await Promise.all([import('./reading/reading.tsx'), i18next.loadNamespaces('intake')]);
  return reading;
}

export interface Intake {
  Reading?: Awaited<ReturnType<typeof loadReading>>['Reading'];
  /** The files in hand. `turn` tells one opening from the next. */
  opened?: { files: File[]; turn: number };
  isDragging: boolean;
  open: (files: Iterable<File>) => void;
  close: () => void;
}

const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;

/** Takes files that are picked, or dropped or pasted anywhere on the page. */
export function useIntake(): Intake {
  const [reading, download] = useDownload(loadReading);
  const [opened, setOpened] = useState<Intake['opened']>();
  const turns = useRef(0);
  const [isDragging, setDragging] = useState(false);

  function open(given: Iterable<File>): void {
    const files = [...given];
    if (files.length === 0) return;
    void download().then((came) => came && setOpened({ files, turn: ++turns.current }));
  }

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!hasFiles(event)) return;
    // Otherwise the browser would open the file in place of the page.
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') open(event.dataTransfer?.files ?? []);
  });
  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const data = event.clipboardData;
    // Office programs add a picture of the text that they copy.
    if (!data?.files.length || (data.types.includes('text/html') && data.getData('text/plain').trim())) return;
    event.preventDefault();
    open(data.files);
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => onDrag(event), { signal });
    }
    addEventListener('paste', (event) => onPaste(event), { signal });
    return () => listening.abort();
  }, []);

  return { Reading: reading?.Reading, opened, isDragging, open, close: () => setOpened(undefined) };
}
