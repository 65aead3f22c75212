import type { User } from '@scamsieve/contracts/auth/user';
import { RISK_LEVELS } from '@scamsieve/contracts/scan/vocabulary';
import { Bell } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Checkbox } from '../../shared/ui/choices.tsx';
import { SelectField } from '../../shared/ui/field.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import styles from './profile.module.css';
import { useSaveProfile } from './use-save-profile.ts';

type Settings = Partial<Pick<User, 'emailAlerts' | 'threatLevel' | 'emailOptIn'>>;

export function AlertsPanel({ user, children }: { user: User; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const save = useSaveProfile();
  const [pending, setPending] = useState<Settings>({});
  const { emailAlerts, threatLevel, emailOptIn } = { ...user, ...pending };

  /** Shows at once, and goes back if it could not be saved. */
  function change(settings: Settings): void {
    const shown = { ...pending, ...settings };
    const settle = (): void => setPending((now) => (now === shown ? {} : now));
    setPending(shown);
    save(settings).then(settle, settle);
  }

  return (
    <Panel id="alerts" icon={Bell} title={t('alerts.title')}>
      <div className={styles.facts}>
        <div>
          <Checkbox
            label={t('alerts.email')}
            checked={emailAlerts}
            onChange={({ target }) => change({ emailAlerts: target.checked })}
          />
          <Checkbox
            label={t('alerts.news')}
            checked={emailOptIn}
            onChange={({ target }) => change({ emailOptIn: target.checked })}
          />
        </div>
        <SelectField
          label={t('alerts.level')}
          value={threatLevel}
          onChange={({ target }) => change({ threatLevel: target.value as User['threatLevel'] })}
        >
          {RISK_LEVELS.map((level) => (
            <option key={level} value={level}>
              {t(`result.verdict.${level}`)}
            </option>
          ))}
        </SelectField>
      </div>
      {children}
    </Panel>
  );
}
