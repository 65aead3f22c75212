import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../shared/ui/badge.tsx';
import { verdictLooks } from './verdict-looks.ts';

export function VerdictBadge({ result }: { result: Parameters<typeof verdictLooks>[0] }): ReactNode {
  const { t } = useTranslation();
  const { name, Icon, tone } = verdictLooks(result);
  return (
    <Badge tone={tone}>
      <Icon size={16} />
      {t(`result.verdict.${name}`)}
    </Badge>
  );
}
