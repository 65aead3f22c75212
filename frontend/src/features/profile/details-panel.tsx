import { profileSchema, type User } from '@scamsieve/contracts/auth/user';
import { LANGUAGE_CODES, LANGUAGES } from '@scamsieve/contracts/languages';
import { Pencil, UserRound } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { listCountries } from '../../shared/i18n/countries.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { listTimeZones } from '../../shared/i18n/time-zones.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { SelectField, TextField } from '../../shared/ui/field.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import { ChangeEmail } from './change-email.tsx';
import styles from './profile.module.css';
import { useSaveProfile } from './use-save-profile.ts';

const zoneName = (zone: string): string => zone.replaceAll('_', ' ');

function DetailsForm({ user, onDone }: { user: User; onDone: () => void }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const save = useSaveProfile();
  const countries = useMemo(() => listCountries(language), [language]);
  const form = useForm({
    initialValues: {
      fullName: user.fullName ?? '',
      language: user.language,
      country: user.country,
      timeZone: user.timeZone,
    },
    schema: profileSchema,
    // Saving a name must not switch the page away from the language in which it is being read.
    onSubmit: (values) =>
      save({ ...values, language: values.language === user.language ? undefined : values.language }).then(onDone),
  });
  return (
    <Form form={form} submitLabel={t('form.save')} onCancel={onDone}>
      <div className={styles.facts}>
        <TextField autoFocus label={t('profile.fullName')} autoComplete="name" {...form.field('fullName')} />
        <SelectField label={t('profile.language')} {...form.field('language')}>
          {LANGUAGE_CODES.map((code) => (
            <option key={code} value={code} lang={code}>
              {LANGUAGES[code].name}
            </option>
          ))}
        </SelectField>
        <SelectField label={t('profile.country')} {...form.field('country')}>
          {countries.map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </SelectField>
        <SelectField
          label={t('profile.timeZone')}
          hint={user.role === 'free' ? t('upgrade.renews') : undefined}
          {...form.field('timeZone')}
        >
          {listTimeZones(user.timeZone).map((zone) => (
            <option key={zone} value={zone}>
              {zoneName(zone)}
            </option>
          ))}
        </SelectField>
      </div>
    </Form>
  );
}

export function DetailsPanel({ user }: { user: User }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const [mode, setMode] = useState<'viewing' | 'editing' | 'edited'>('viewing');
  const facts = [
    [t('profile.fullName'), user.fullName ?? t('scanner.noCountry')],
    [t('auth.email'), user.email],
    [t('profile.language'), LANGUAGES[user.language].name],
    [t('profile.country'), new Intl.DisplayNames(language, { type: 'region' }).of(user.country)],
    [t('profile.timeZone'), zoneName(user.timeZone)],
  ];
  return (
    <Panel id="details" icon={UserRound} title={t('profile.details')}>
      {mode === 'editing' ? (
        <DetailsForm user={user} onDone={() => setMode('edited')} />
      ) : (
        <>
          <dl className={styles.facts}>
            {facts.map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>
                  <bdi>{value}</bdi>
                </dd>
              </div>
            ))}
          </dl>
          <Actions>
            <Button autoFocus={mode === 'edited'} onClick={() => setMode('editing')}>
              <Pencil size={20} />
              {t('form.edit')}
            </Button>
            <ChangeEmail />
          </Actions>
        </>
      )}
    </Panel>
  );
}
