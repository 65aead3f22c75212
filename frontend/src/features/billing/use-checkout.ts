import type { Redirect } from '@scamsieve/contracts/billing/billing';
import type { OfferId } from '@scamsieve/contracts/billing/plans';
import { t } from 'i18next';
import { useNavigate } from 'react-router';
import { describeProblem } from '../../shared/api/describe-problem.ts';
import { asFailure } from '../../shared/api/failure.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { useCheckoutMutation, useOpenPortalMutation } from './api.ts';

interface Checkout {
  /** Throws what the request threw. */
  checkOut: (offer: OfferId) => Promise<void>;
  /** These two tell of a failure in a toast, and give false. */
  tryCheckout: (offer: OfferId) => Promise<boolean>;
  tryPortal: () => Promise<boolean>;
  isBusy: boolean;
}

export function useCheckout(): Checkout {
  const toast = useToast();
  const navigate = useNavigate();
  const [checkout, checkingOut] = useCheckoutMutation();
  const [portal, opening] = useOpenPortalMutation();

  function follow({ url }: Redirect): void {
    const { origin, pathname, search, href } = new URL(url, location.href);
    if (origin === location.origin) void navigate(pathname + search);
    else location.assign(href);
  }

  async function checkOut(offer: OfferId): Promise<void> {
    follow(await checkout(offer).unwrap());
    toast({ title: t('billing.initiated') });
  }

  const told = (leaving: Promise<void>): Promise<boolean> =>
    leaving.then(
      () => true,
      (thrown: unknown) => {
        toast({ kind: 'error', title: t('crash.title'), text: describeProblem(asFailure(thrown)) });
        return false;
      },
    );

  return {
    checkOut,
    tryCheckout: (offer) => told(checkOut(offer)),
    tryPortal: () => told(portal(undefined).unwrap().then(follow)),
    isBusy: checkingOut.isLoading || opening.isLoading,
  };
}
