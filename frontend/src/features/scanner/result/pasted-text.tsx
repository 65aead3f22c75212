import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { revealHidden, withoutBidiControls } from '../hidden-characters.ts';
import { EXCERPT_LENGTH } from '../recent/recent-store.ts';
import { toSegments, type Reason, type Segment } from './evidence.ts';
import styles from './pasted-text.module.css';

const CONTEXT_ABOVE_PX = 64;

function Piece({ text, tone, numbers }: Segment): ReactNode {
  const shown = tone === 'warning' ? revealHidden(text) : withoutBidiControls(text);
  // A highlighted space after a number would show as a sliver at the end of a line.
  const gap = shown.startsWith(' ') ? ' ' : '';
  const rest = shown.slice(gap.length);
  return (
    <>
      {gap}
      {tone && rest ? <mark data-signal={tone}>{rest}</mark> : rest}
      {/* Drawn by CSS, so that the numbers are not copied with the text. */}
      {numbers.map((number) => (
        <span key={number} className={styles.number} data-number={number} />
      ))}
    </>
  );
}

interface PastedTextProps {
  content: string;
  reasons: Reason[];
  isExcerpt?: boolean;
  isExample?: boolean;
}

export function PastedText({ content, reasons, isExcerpt, isExample }: PastedTextProps): ReactNode {
  const { t } = useTranslation();
  const box = useRef<HTMLQuoteElement>(null);
  const title = t(isExample ? 'result.example' : 'result.pasted');
  const segments = useMemo(() => toSegments(content, reasons), [content, reasons]);

  // A long text scrolls within its box, and opens at its first warning.
  useEffect(() => {
    const warning = box.current?.querySelector<HTMLElement>('[data-signal="warning"]');
    if (box.current) box.current.scrollTop = (warning?.offsetTop ?? 0) - CONTEXT_ABOVE_PX;
  }, [segments]);

  return (
    <div>
      <h3>{title}</h3>
      <blockquote ref={box} className={styles.text} dir="auto" translate="no" tabIndex={0} aria-label={title}>
        {segments.map((segment) => (
          <Piece key={segment.start} {...segment} />
        ))}
        {isExcerpt && '…'}
      </blockquote>
      {isExcerpt && <p className={styles.note}>{t('result.excerpt', { limit: EXCERPT_LENGTH })}</p>}
    </div>
  );
}
