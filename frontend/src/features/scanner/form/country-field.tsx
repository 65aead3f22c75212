import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { listCountries, rememberCountry } from '../../../shared/i18n/countries.ts';
import { useLanguage } from '../../../shared/i18n/i18n.ts';
import { SelectField } from '../../../shared/ui/field.tsx';

export function CountryField({ value, onChange }: { value: string; onChange: (country: string) => void }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const countries = useMemo(() => listCountries(language), [language]);
  return (
    <SelectField
      name="country"
      label={t('scanner.country')}
      hint={t('scanner.countryHint')}
      value={value}
      onChange={({ target }) => {
        rememberCountry(target.value);
        onChange(target.value);
      }}
    >
      <option value="">{t('scanner.noCountry')}</option>
      {countries.map(({ code, name }) => (
        <option key={code} value={code}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
