import { MAX_LABEL_LENGTH, MAX_LABELS_PER_SCAN } from '@scamsieve/contracts/history/limits';
import type { HistoryItem } from '@scamsieve/contracts/scan/history';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { Checkbox } from '../../shared/ui/choices.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { TextField } from '../../shared/ui/field.tsx';
import { useLabelScanMutation } from './api.ts';

interface LabelsDialogProps {
  scan: HistoryItem;
  /** The labels that the user has in use. */
  known: string[];
  onClose: () => void;
}

export function LabelsDialog({ scan, known, onClose }: LabelsDialogProps): ReactNode {
  const { t } = useTranslation(['history', 'translation']);
  const [label] = useLabelScanMutation();
  const [ticked, setTicked] = useState(scan.labels);
  const form = useForm({
    initialValues: { added: '' },
    async onSubmit({ added }) {
      await label({ scanId: scan.id, labels: added.trim() ? [...ticked, added] : ticked }).unwrap();
      onClose();
    },
  });
  const isFull = ticked.length + Number(form.values.added.trim() !== '') >= MAX_LABELS_PER_SCAN;
  const choices = [...new Set([...known, ...scan.labels])];
  const toggle = (name: string): void =>
    setTicked(ticked.includes(name) ? ticked.filter((other) => other !== name) : [...ticked, name]);

  return (
    <Dialog title={t('labels.title')} text={t('labels.text', { limit: MAX_LABELS_PER_SCAN })} onClose={onClose}>
      <Form form={form} submitLabel={t('translation:form.save')} onCancel={onClose}>
        {choices.length > 0 && (
          <div>
            {choices.map((name) => (
              <Checkbox
                key={name}
                label={name}
                checked={ticked.includes(name)}
                disabled={isFull && !ticked.includes(name)}
                onChange={() => toggle(name)}
              />
            ))}
          </div>
        )}
        <TextField
          label={t('labels.new')}
          maxLength={MAX_LABEL_LENGTH}
          autoComplete="off"
          disabled={ticked.length >= MAX_LABELS_PER_SCAN}
          {...form.field('added')}
        />
      </Form>
    </Dialog>
  );
}
