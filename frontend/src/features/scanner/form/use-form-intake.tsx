import { detectContentType } from '@scamsieve/contracts/scan/content';
import { useState, type ClipboardEvent, type ComponentProps, type ReactNode, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useToast } from '../../../shared/toasts/toast-slice.ts';
import { keepLinkTargets } from '../intake/pasted-html.ts';
import type { Read } from '../intake/reading/protocol.ts';
import { useIntake, type Intake } from '../intake/use-intake.ts';
import { useShare } from '../intake/use-share.ts';
import type { Values } from './use-scan-form.ts';

interface FormIntake {
  files: Intake;
  /** Shows the file being read, and what it held. */
  panel: ReactNode;
  fieldEvents: Pick<ComponentProps<'textarea'>, 'onPaste' | 'onBeforeInput'>;
  /** The content no longer comes from the file. */
  forget: () => void;
}

/** Puts what files and copied HTML hold into the form. `onNewContent` is told when a file replaces the content. */
export function useFormIntake(
  values: Values,
  change: (changes: Partial<Values>) => void,
  onNewContent: () => void,
): FormIntake {
  const { t } = useTranslation('scan', { useSuspense: false });
  const toast = useToast();
  const files = useIntake();
  const [replaced, setReplaced] = useState<{ turn: number; values: Values }>();
  const { Reading, opened, close } = files;

  function fill({ content, contentType = detectContentType(content), mail }: Read): void {
    // Reading again in another language replaces only the first reading.
    if (opened && replaced?.turn !== opened.turn) setReplaced({ turn: opened.turn, values });
    change({ content, contentType, mail });
    onNewContent();
  }

  useShare((content) => fill({ content }), files.open);

  function undo(earlier: Values): void {
    change({ mail: undefined, ...earlier });
    close();
  }

  function forgetIfAllIsReplaced({ currentTarget: field }: SyntheticEvent<HTMLTextAreaElement>): void {
    if (field.selectionEnd - field.selectionStart === field.value.length) forget();
  }

  function forget(): void {
    close();
    change({ mail: undefined });
  }

  function onPaste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    forgetIfAllIsReplaced(event);
    keepLinkTargets(event)?.then(
      (content) => {
        if (content === undefined) return;
        change({ content, contentType: detectContentType(content) });
        toast({ title: t('links.kept') });
      },
      () => toast({ kind: 'error', title: t('links.lost') }),
    );
  }

  const earlier = replaced?.turn === opened?.turn && replaced?.values.content ? replaced.values : undefined;
  const panel = Reading && opened && (
    <Reading
      key={opened.turn}
      files={opened.files}
      onRead={fill}
      onCancel={close}
      onUndo={earlier && (() => undo(earlier))}
    />
  );
  return { files, panel, fieldEvents: { onPaste, onBeforeInput: forgetIfAllIsReplaced }, forget };
}
