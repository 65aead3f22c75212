import { Link2Off, MailCheck } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { describeProblem } from '../../shared/api/describe-problem.ts';
import { asFailure, type Failure } from '../../shared/api/failure.ts';
import { LoginLink } from '../../shared/session/login-link.tsx';
import { useUser } from '../../shared/session/session-slice.ts';
import { VerifyPrompt } from '../../shared/session/verify-prompt.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { EmptyState } from '../../shared/ui/empty-state.tsx';
import { Waiting } from '../../shared/ui/waiting.tsx';
import { useVerifyEmailMutation } from './api.ts';
import { useMailedToken } from './use-mailed-token.ts';

const FINAL: Failure['code'][] = ['link_expired', 'email_taken', 'invalid_request'];

export default function VerifyEmailPage(): ReactNode {
  const { t } = useTranslation();
  const user = useUser();
  const token = useMailedToken();
  const [verify, { isSuccess, error }] = useVerifyEmailMutation();
  const sent = useRef('');

  // A link works once, so it must be sent once.
  useEffect(() => {
    if (token && sent.current !== token) void verify((sent.current = token));
  }, [token, verify]);

  const onwards = (
    <Button variant="primary" asChild>
      {user ? <Link to="/#scan-section">{t('notFound.home')}</Link> : <LoginLink>{t('auth.signIn')}</LoginLink>}
    </Button>
  );
  if (isSuccess) {
    return (
      <EmptyState wholePage icon={MailCheck} title={t('verify.done')} text={t('verify.doneText')}>
        <title>{t('verify.done')}</title>
        {onwards}
      </EmptyState>
    );
  }
  if (token && !error) return <Waiting wholePage />;

  const failure: Failure = token ? asFailure(error) : { code: 'link_expired' };
  const isFinal = FINAL.includes(failure.code);
  return (
    <EmptyState wholePage icon={Link2Off} title={t('verify.failed')} text={describeProblem(failure)}>
      <title>{t('verify.failed')}</title>
      {isFinal && user && !user.emailVerified && <VerifyPrompt boxed email={user.email} />}
      {isFinal ? (
        onwards
      ) : (
        <Button variant="primary" onClick={() => void verify(token)}>
          {t('page.retry')}
        </Button>
      )}
    </EmptyState>
  );
}
