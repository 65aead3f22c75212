import { useLocation } from 'react-router';

/** It comes after the #, which browsers never send to a server. Blank when the link was cut short. */
export function useMailedToken(): string {
  return new URLSearchParams(useLocation().hash.slice(1)).get('token')?.trim() ?? '';
}
