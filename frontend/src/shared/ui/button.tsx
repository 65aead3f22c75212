import { Slot } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import styles from './button.module.css';

interface ButtonProps extends Omit<ComponentProps<'button'>, 'className'> {
  variant?: 'primary' | 'secondary' | 'quiet' | 'inverse';
  size?: 'normal' | 'large' | 'icon';
  /** Styles the child, such as a link, instead of rendering a button. */
  asChild?: boolean;
}

export function Button({ variant = 'secondary', size = 'normal', asChild, ...props }: ButtonProps): ReactNode {
  const look = { className: styles.button, 'data-variant': variant, 'data-size': size };
  return asChild ? <Slot.Root {...props} {...look} /> : <button type="button" {...props} {...look} />;
}
