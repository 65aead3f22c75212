import type { ComponentProps, ReactNode } from 'react';
import { Link, useLocation } from 'react-router';

/** What /auth is told by the page that sends someone there. */
export interface LoginRequest {
  from?: string;
  tab?: 'login' | 'register';
}

export function useLoginRequest(tab?: LoginRequest['tab']): LoginRequest {
  const location = useLocation();
  const { pathname, search, hash } = location;
  // The address of a mailed link holds a secret, and is no place to come back to.
  if (pathname.startsWith('/auth')) return { from: (location.state as LoginRequest | null)?.from, tab };
  return { from: pathname + search + hash, tab };
}

/** Leads to /auth, and from there back to this page. */
export function LoginLink({ tab, from, ...props }: LoginRequest & Omit<ComponentProps<typeof Link>, 'to'>): ReactNode {
  const request = useLoginRequest(tab);
  return <Link {...props} to="/auth" state={{ ...request, from: from ?? request.from }} />;
}
