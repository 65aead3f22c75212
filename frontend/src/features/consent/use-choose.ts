import { saveConsent, type Consent } from '../../shared/consent.ts';
import { useForgetClickMutation } from './api.ts';

/** Stores a choice at once. Rejects when the referral cookie, which only the server can delete, may still be there. */
export function useChoose(): (consent: Consent) => Promise<void> {
  const [forget] = useForgetClickMutation();
  return async (consent) => {
    saveConsent(consent);
    if (!consent.referral) await forget(undefined).unwrap();
  };
}
