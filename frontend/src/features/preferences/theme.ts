import { useEffect, useLayoutEffect, useState } from 'react';
import { readStored, writeStored } from '../../shared/storage.ts';

type Theme = 'dark' | 'light';

// public/theme.js reads the same entry before first paint.
const STORED_AS = 'theme';
const PREFERS_DARK = '(prefers-color-scheme: dark)';

function storedTheme(): Theme | undefined {
  const stored = readStored(STORED_AS);
  return stored === 'dark' || stored === 'light' ? stored : undefined;
}

/** The reader's choice; until there is one, the system's preference. */
export function useTheme(): [Theme, (theme: Theme) => void] {
  const [chosen, setChosen] = useState(storedTheme);
  const [systemIsDark, setSystemIsDark] = useState(() => matchMedia(PREFERS_DARK).matches);
  const theme = chosen ?? (systemIsDark ? 'dark' : 'light');

  useEffect(() => {
    const query = matchMedia(PREFERS_DARK);
    const follow = (): void => setSystemIsDark(query.matches);
    query.addEventListener('change', follow);
    return () => query.removeEventListener('change', follow);
  }, []);

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  function choose(next: Theme): void {
    writeStored(STORED_AS, next);
    setChosen(next);
  }

  return [theme, choose];
}
