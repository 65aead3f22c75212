import { Slot } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import styles from './button.module.css';
import { Spinner } from './spinner.tsx';

interface ButtonProps extends Omit<ComponentProps<'button'>, 'className'> {
  variant?: 'primary' | 'secondary' | 'quiet' | 'inverse' | 'danger' | 'link';
  size?: 'normal' | 'large' | 'icon';
  /** Styles the child, such as a link, instead of rendering a button. */
  asChild?: boolean;
  /** Ignores clicks. Not `disabled`, which would drop the keyboard's focus. */
  busy?: boolean;
}

export function Button({ variant = 'secondary', size = 'normal', asChild, busy, ...props }: ButtonProps): ReactNode {
  const look = { className: styles.button, 'data-variant': variant, 'data-size': size };
  if (asChild) return <Slot.Root {...props} {...look} />;
  return (
    <button type="button" {...props} {...look} {...(busy && { 'aria-disabled': true, onClick: undefined })}>
      {busy && <Spinner />}
      {props.children}
    </button>
  );
}
