import { lazy, Suspense, useEffect, useRef, useState, type ComponentType, type ReactNode } from 'react';

/** The scanner must outlive a download that fails, so such a part is then left out. */
export const optional = <Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> => lazy<ComponentType<Props>>(() => load().catch(() => ({ default: () => null })));

interface WhenSeenProps {
  className?: string;
  /** Loads it wherever it is. */
  now?: boolean;
  children: ReactNode;
}

/** Keeps a part's place, and loads it when that comes into view. */
export function WhenSeen({ className, now, children }: WhenSeenProps): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const [isSeen, setIsSeen] = useState(false);
  if (now && !isSeen) setIsSeen(true);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setIsSeen(true);
    });
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={place} className={className}>
      <Suspense>{isSeen && children}</Suspense>
    </div>
  );
}
