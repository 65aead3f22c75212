import { Camera, ImageIcon, Mail } from 'lucide-react';
import { useId, useRef, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../shared/ui/button.tsx';
import styles from './intake.module.css';
import type { Intake } from './use-intake.ts';

type PickerProps = Pick<ComponentProps<'input'>, 'accept' | 'capture' | 'children'> & Pick<Intake, 'open'>;

function Picker({ open, children, ...input }: PickerProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  return (
    <div data-camera={input.capture}>
      <Button onClick={() => field.current?.click()}>{children}</Button>
      <input
        {...input}
        ref={field}
        type="file"
        hidden
        onChange={({ target }) => {
          open(target.files ?? []);
          // So that the same file can be picked again.
          target.value = '';
        }}
      />
    </div>
  );
}

export function IntakeButtons({ open, isDragging }: Intake): ReactNode {
  const { t } = useTranslation('scan');
  const titleId = useId();
  return (
    <div className={styles.ways} role="group" aria-labelledby={titleId} data-dragging={isDragging}>
      <strong id={titleId}>{t(isDragging ? 'ways.drop' : 'ways.title')}</strong>
      <div className={styles.buttons}>
        <Picker open={open} accept="image/*">
          <ImageIcon size={20} />
          {t('ways.picture')}
        </Picker>
        <Picker open={open} accept="image/*" capture="environment">
          <Camera size={20} />
          {t('ways.camera')}
        </Picker>
        {/* Any type: phones grey out .eml files under a filter, and other files get advice. */}
        <Picker open={open}>
          <Mail size={20} />
          {t('ways.mail')}
        </Picker>
      </div>
      <p>{t('ways.hint')}</p>
    </div>
  );
}
