import type { HistoryFilter } from '@scamsieve/contracts/scan/history';
import { CONTENT_TYPES, RISK_LEVELS } from '@scamsieve/contracts/scan/vocabulary';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FilterField, Filters, SearchField } from '../../shared/ui/list-controls.tsx';

interface HistoryFiltersProps {
  filter: HistoryFilter;
  labels: string[];
  onChange: (change: HistoryFilter) => void;
}

export function HistoryFilters({ filter, labels, onChange }: HistoryFiltersProps): ReactNode {
  const { t } = useTranslation(['history', 'translation']);
  // The chosen label stays a choice after its last scan has lost it.
  const choices = [...new Set(filter.label ? [...labels, filter.label] : labels)];
  return (
    <Filters>
      <SearchField onSearch={(search) => onChange({ search: search || undefined })} />
      <FilterField
        label={t('contentType')}
        choices={CONTENT_TYPES}
        nameOf={(type) => t(`types.${type}`)}
        value={filter.contentType}
        onChange={(contentType) => onChange({ contentType })}
      />
      <FilterField
        label={t('riskLevel')}
        choices={[...RISK_LEVELS].reverse()}
        nameOf={(level) => t(`translation:result.verdict.${level}`)}
        value={filter.riskLevel}
        onChange={(riskLevel) => onChange({ riskLevel })}
      />
      {choices.length > 0 && (
        <FilterField
          label={t('labels.filter')}
          choices={choices}
          nameOf={String}
          value={filter.label}
          onChange={(label) => onChange({ label })}
        />
      )}
    </Filters>
  );
}
