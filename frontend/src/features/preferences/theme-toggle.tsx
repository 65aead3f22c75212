import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../shared/ui/button.tsx';
import { useTheme } from './theme.ts';

export function ThemeToggle(): ReactNode {
  const { t } = useTranslation();
  const [theme, choose] = useTheme();
  const isDark = theme === 'dark';
  const label = t(isDark ? 'preferences.toLight' : 'preferences.toDark');
  return (
    <Button
      variant="quiet"
      size="icon"
      aria-label={label}
      title={label}
      onClick={() => choose(isDark ? 'light' : 'dark')}
    >
      {isDark ? <Sun size={22} /> : <Moon size={22} />}
    </Button>
  );
}
