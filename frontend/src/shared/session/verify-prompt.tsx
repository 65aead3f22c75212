import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../api/describe-problem.ts';
import { asFailure } from '../api/failure.ts';
import { isolate } from '../i18n/format.ts';
import { Actions } from '../ui/actions.tsx';
import { Button } from '../ui/button.tsx';
import { useSendVerificationMutation } from './api.ts';
import { InboxLink } from './inbox-link.tsx';
import styles from './verify-prompt.module.css';

/** Asks for the address to be confirmed, and can mail the link again. */
export function VerifyPrompt({ email, boxed }: { email: string; boxed?: boolean }): ReactNode {
  const { t } = useTranslation();
  const [send, { isLoading, isSuccess, error }] = useSendVerificationMutation();
  return (
    <div className={styles.prompt} data-boxed={boxed}>
      <div className={styles.words}>
        <Mail />
        <div>
          <strong>{t('verify.prompt')}</strong>
          <p role="status">
            {error
              ? describeProblem(asFailure(error))
              : t(isSuccess ? 'verify.resent' : 'verify.sent', { email: isolate(email) })}
          </p>
        </div>
      </div>
      <Actions>
        <Button busy={isLoading} onClick={() => void send(undefined)}>
          {t('verify.resend')}
        </Button>
        <InboxLink />
      </Actions>
    </div>
  );
}
