import type { ReactNode } from 'react';

/** The cards beside the scanner, from the top. */
export default function LandingAside(): ReactNode {
  return <></>;
}
