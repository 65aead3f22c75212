import { useEffect } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';
import { IN_PLACE } from '../../shared/in-place.ts';

/** Does for in-app links what browsers do for ordinary ones: go to the anchor, or to the top of a new page. */
export function useScrollOnNavigation(): void {
  const location = useLocation();
  const { hash, key } = location;
  const staysInPlace = location.state === IN_PLACE;
  const navigationType = useNavigationType();
  useEffect(() => {
    const anchor = document.getElementById(hash.slice(1));
    if (anchor) {
      anchor.focus({ preventScroll: true });
      anchor.scrollIntoView();
    } else if (navigationType !== NavigationType.Pop && !staysInPlace) {
      document.querySelector('main')?.focus({ preventScroll: true });
      scrollTo({ top: 0, behavior: 'instant' });
    }
  }, [hash, key, navigationType, staysInPlace]);
}
