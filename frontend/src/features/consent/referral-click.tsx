import { useEffect, type ReactNode } from 'react';
import { useCountClickMutation } from './api.ts';

/** Sent again when the visitor agrees to the cookie. The server counts it once. */
export default function ReferralClick({ code, remember }: { code: string; remember: boolean }): ReactNode {
  const [count] = useCountClickMutation();
  useEffect(() => void count({ code, remember }), [count, code, remember]);
  return null;
}
