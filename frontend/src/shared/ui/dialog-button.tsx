import { useState, type ReactNode } from 'react';
import { Button } from './button.tsx';

interface DialogButtonProps {
  label: string;
  /** Tells it apart from others with the same label. */
  subject?: string;
  children: (close: () => void) => ReactNode;
}

/** A button and the dialog that it opens, which starts afresh each time. */
export function DialogButton({ label, subject, children }: DialogButtonProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" aria-label={subject && `${label}: ${subject}`} onClick={() => setIsOpen(true)}>
        {label}
      </Button>
      {isOpen && children(() => setIsOpen(false))}
    </>
  );
}
