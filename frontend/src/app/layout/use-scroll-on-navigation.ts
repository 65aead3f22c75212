import { useEffect } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';

/** Does for in-app links what browsers do for ordinary ones: go to the anchor, or to the top of a new page. */
export function useScrollOnNavigation(): void {
  const { hash, key } = useLocation();
  const navigationType = useNavigationType();
  useEffect(() => {
    const anchor = document.getElementById(hash.slice(1));
    if (anchor) {
      anchor.focus({ preventScroll: true });
      anchor.scrollIntoView();
    } else if (navigationType !== NavigationType.Pop) {
      document.querySelector('main')?.focus({ preventScroll: true });
      scrollTo({ top: 0, behavior: 'instant' });
    }
  }, [hash, key, navigationType]);
}
