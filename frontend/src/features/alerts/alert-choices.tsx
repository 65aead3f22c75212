import type { AlertPreferences } from '@scamsieve/contracts/alerts/preferences';
import type { User } from '@scamsieve/contracts/auth/user';
import { isPro } from '@scamsieve/contracts/billing/plans';
import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { listCountries } from '../../shared/i18n/countries.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { useShowUpgrade } from '../../shared/session/upgrade-slice.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Checkbox } from '../../shared/ui/choices.tsx';
import { SelectField } from '../../shared/ui/field.tsx';
import { Notice } from '../../shared/ui/notice.tsx';
import { SmallPrint } from '../../shared/ui/stack.tsx';
import { Loaded } from '../../shared/ui/waiting.tsx';
import styles from './alerts.module.css';
import { useGetAlertPreferencesQuery } from './api.ts';
import { FollowedKinds } from './followed-kinds.tsx';
import { usePreferenceChanges } from './use-preference-changes.ts';

/** Why chosen mails would not arrive, if anything stands in their way. */
function Obstacle({ user, onResume }: { user: User; onResume?: () => void }): ReactNode {
  const { t } = useTranslation(['alerts', 'translation']);
  const showUpgrade = useShowUpgrade();
  if (onResume) {
    return (
      <Notice title={t('suppressed.title')} action={<Button onClick={onResume}>{t('suppressed.resume')}</Button>}>
        <p>{t('suppressed.text')}</p>
      </Notice>
    );
  }
  if (!user.emailVerified) {
    return (
      <Notice title={t('translation:verify.prompt')}>
        <p>{t('unverified')}</p>
      </Notice>
    );
  }
  if (isPro(user.role)) return null;
  const upgrade = (
    <Button aria-haspopup="dialog" onClick={() => showUpgrade('proFeature')}>
      {t('needsPro.upgrade')}
    </Button>
  );
  return (
    <Notice tone="info" title={t('needsPro.title')} action={upgrade}>
      <p>{t('needsPro.text')}</p>
    </Notice>
  );
}

function Choices({ user, saved }: { user: User; saved: AlertPreferences }): ReactNode {
  const { t } = useTranslation('alerts');
  const language = useLanguage();
  const countries = useMemo(() => listCountries(language), [language]);
  const [changed, change] = usePreferenceChanges();
  const shown = { ...saved, ...changed };
  return (
    <>
      <section className={styles.part}>
        <div>
          <Checkbox
            label={t('laterConfirmed')}
            checked={shown.laterConfirmed}
            onChange={({ target }) => change({ laterConfirmed: target.checked })}
          />
          <Checkbox
            label={t('weeklyReport')}
            checked={shown.weeklyReport}
            onChange={({ target }) => change({ weeklyReport: target.checked })}
          />
        </div>
      </section>
      <section className={styles.part}>
        <div>
          <h3>{t('follow.title')}</h3>
          <SmallPrint>{t('follow.text')}</SmallPrint>
        </div>
        <SelectField
          label={t('follow.country')}
          value={shown.followedCountry}
          onChange={({ target }) => change({ followedCountry: target.value })}
        >
          <option value="">{t('follow.noCountry')}</option>
          {countries.map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </SelectField>
        <FollowedKinds followed={shown.followedKinds} onChange={(followedKinds) => change({ followedKinds })} />
      </section>
      <Obstacle user={user} onResume={shown.suppressed ? () => change({ suppressed: false }) : undefined} />
    </>
  );
}

/** The part of the profile's alerts panel that the notifications service keeps. */
export function AlertChoices({ user }: { user: User }): ReactNode {
  const query = useGetAlertPreferencesQuery(undefined);
  return <Loaded query={query}>{(saved) => <Choices user={user} saved={saved} />}</Loaded>;
}
