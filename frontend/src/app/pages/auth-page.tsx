import type { ReactNode } from 'react';
import { AuthScreen } from '../../features/auth/auth-screen.tsx';
import { useCheckout } from '../../features/billing/use-checkout.ts';

export default function AuthPage(): ReactNode {
  const { tryCheckout } = useCheckout();
  return <AuthScreen openCheckout={() => tryCheckout('pro_monthly')} />;
}
