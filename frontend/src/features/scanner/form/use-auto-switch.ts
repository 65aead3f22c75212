import { detectContentType } from '@scamsieve/contracts/scan/content';
import type { ContentType } from '@scamsieve/contracts/scan/vocabulary';
import { useEffect, useEffectEvent, useRef } from 'react';

const UNDECIDED_UP_TO = 5;
// A half-typed link reads as a message, so the tab waits for a pause.
const TYPING_PAUSE_MS = 700;

interface AutoSwitch {
  /** Switches now, if a switch is still waiting for the pause, and gives the tab that then applies. */
  settle: () => ContentType;
  /** The reader picked a tab: leave it until the content changes. */
  keepTab: (forContent?: string) => void;
}

export function useAutoSwitch(content: string, tab: ContentType, onSwitch: (tab: ContentType) => void): AutoSwitch {
  const settledContent = useRef(content);

  function keepTab(forContent = content): void {
    settledContent.current = forContent;
  }

  function settle(): ContentType {
    if (settledContent.current === content) return tab;
    keepTab();
    const detected = content.trim().length > UNDECIDED_UP_TO ? detectContentType(content) : tab;
    if (detected !== tab) onSwitch(detected);
    return detected;
  }

  const onPause = useEffectEvent(settle);
  useEffect(() => {
    const timer = setTimeout(() => onPause(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [content]);

  return { settle, keepTab };
}
