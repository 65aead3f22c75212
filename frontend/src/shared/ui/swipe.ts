const SWIPE_THRESHOLD_PX = 50;

/** 1 for a swipe to the next item, -1 for the previous, 0 when the movement was no horizontal swipe. */
export function swipeStep(moved: { x: number; y: number }, direction: 'ltr' | 'rtl'): number {
  if (Math.abs(moved.x) <= SWIPE_THRESHOLD_PX || Math.abs(moved.y) > Math.abs(moved.x)) return 0;
  const forwards = direction === 'ltr' ? moved.x < 0 : moved.x > 0;
  return forwards ? 1 : -1;
}
