import { t } from 'i18next';
import { useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { loadUser, useThunkDispatch } from '../../shared/session/current-user.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';

const POLL_MS = 2000;
const MAX_POLLS = 30;

/** Stripe sends the buyer back before it tells the server. True while the plan is on its way. */
export function useArrivingPlan(isPremium: boolean): boolean {
  const toast = useToast();
  const dispatch = useThunkDispatch();
  const navigate = useNavigate();
  const { search } = useLocation();
  const [polls, setPolls] = useState(0);
  const hasPaid = new URLSearchParams(search).get('checkout') === 'done';

  useEffect(() => {
    if (!hasPaid) return;
    if (isPremium) toast({ title: t('billing.welcome'), text: t('billing.thanks') });
    // On a phone the plan is a screen further down.
    void navigate({ search: isPremium ? '' : search, hash: 'plan' }, { replace: true });
  }, [hasPaid, isPremium, search, navigate, toast]);

  // After that, the check of the role that runs every minute is enough.
  useEffect(() => {
    if (!hasPaid || isPremium || polls >= MAX_POLLS) return;
    const timer = setTimeout(() => void dispatch(loadUser()).then(() => setPolls(polls + 1)), POLL_MS);
    return () => clearTimeout(timer);
  }, [hasPaid, isPremium, polls, dispatch]);

  return hasPaid && !isPremium;
}
