import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';
import styles from './dialog.module.css';

interface DialogProps {
  title: string;
  text?: string;
  fullScreen?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/**
 * Open while it is mounted. It is the browser's own, because Radix's injects a style that our policy refuses.
 * It covers the toasts, so it must show its own errors.
 */
export function Dialog({ title, text, fullScreen, onClose, children }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const element = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing gives the focus back to what opened it.
    return () => dialog?.close();
  }, []);

  // A new title is a new step, and the button that led to it is gone.
  useLayoutEffect(() => element.current?.querySelector('h2')?.focus(), [title]);

  return (
    <dialog
      ref={element}
      className={styles.dialog}
      data-full-screen={fullScreen}
      aria-labelledby={id}
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
    >
      <div className={styles.heading}>
        <h2 id={id} tabIndex={-1}>
          {title}
        </h2>
        <Button variant="quiet" size="icon" aria-label={t('toast.close')} onClick={onClose}>
          <X />
        </Button>
      </div>
      <div className={styles.body}>
        {text && <p>{text}</p>}
        {children}
      </div>
    </dialog>
  );
}
