import { CircleAlert, Info, X } from 'lucide-react';
import { Toast } from 'radix-ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDispatch } from 'react-redux';
import { Button } from '../ui/button.tsx';
import { toastSlice, useShownToast } from './toast-slice.ts';
import styles from './toaster.module.css';

const LOOKS = {
  info: { Icon: Info, tone: 'info', type: 'background', duration: 3500 },
  error: { Icon: CircleAlert, tone: 'danger', type: 'foreground', duration: 9000 },
} as const;

export function Toaster(): ReactNode {
  const { t } = useTranslation();
  const dispatch = useDispatch();
  const toast = useShownToast();
  const { Icon, tone, type, duration } = LOOKS[toast?.kind ?? 'info'];

  return (
    // A provider for each toast: Radix leaves its timer paused once a toast is closed under the pointer.
    <Toast.Provider key={toast?.id} label={t('toast.region')} swipeDirection="down">
      {toast && (
        <Toast.Root
          className={styles.toast}
          data-tone={tone}
          type={type}
          duration={duration}
          onOpenChange={() => dispatch(toastSlice.actions.closed())}
        >
          <Icon />
          <div className={styles.body}>
            <Toast.Title className={styles.title}>{toast.title}</Toast.Title>
            {toast.text && <Toast.Description>{toast.text}</Toast.Description>}
          </div>
          <Toast.Close asChild>
            <Button variant="quiet" size="icon" aria-label={t('toast.close')}>
              <X size={20} />
            </Button>
          </Toast.Close>
        </Toast.Root>
      )}
      <Toast.Viewport className={styles.viewport} label={t('toast.region')} />
    </Toast.Provider>
  );
}
