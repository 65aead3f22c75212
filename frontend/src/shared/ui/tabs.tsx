import type { LucideIcon } from 'lucide-react';
import { Direction, Tabs as Primitive } from 'radix-ui';
import { useRef, type ReactNode, type TouchEvent } from 'react';
import { swipeStep } from './swipe.ts';
import styles from './tabs.module.css';

interface TabsProps<T extends string> {
  label: string;
  tabs: { value: T; label: string; icon: LucideIcon }[];
  value: T;
  onSelect: (value: T) => void;
  onSwipe?: (value: T) => void;
  /** The selected tab's panel. It stays mounted across tabs, so a field in it keeps its focus. */
  children: ReactNode;
}

export function Tabs<T extends string>({ label, tabs, value, onSelect, onSwipe, children }: TabsProps<T>): ReactNode {
  const direction = Direction.useDirection();
  const touchedAt = useRef({ x: 0, y: 0 });

  function startSwipe({ changedTouches: { 0: touch } }: TouchEvent): void {
    if (touch) touchedAt.current = { x: touch.clientX, y: touch.clientY };
  }

  function endSwipe({ changedTouches: { 0: touch } }: TouchEvent): void {
    if (!touch) return;
    const moved = { x: touch.clientX - touchedAt.current.x, y: touch.clientY - touchedAt.current.y };
    const reached = tabs[tabs.findIndex((tab) => tab.value === value) + swipeStep(moved, direction)];
    if (reached && reached.value !== value) (onSwipe ?? onSelect)(reached.value);
  }

  return (
    <Primitive.Root value={value} onValueChange={(selected) => onSelect(selected as T)}>
      <Primitive.List className={styles.list} aria-label={label} onTouchStart={startSwipe} onTouchEnd={endSwipe}>
        {tabs.map(({ icon: Icon, ...tab }) => (
          <Primitive.Trigger key={tab.value} value={tab.value} className={styles.tab}>
            <Icon size={20} />
            {tab.label}
          </Primitive.Trigger>
        ))}
      </Primitive.List>
      <Primitive.Content value={value} className={styles.panel} tabIndex={undefined}>
        {children}
      </Primitive.Content>
    </Primitive.Root>
  );
}
