import { SCAM_KINDS, SCAM_TYPES, scamTypeOf, type ScamKind } from '@scamsieve/contracts/scan/vocabulary';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../shared/ui/badge.tsx';
import { Checkbox } from '../../shared/ui/choices.tsx';
import styles from './alerts.module.css';

interface FollowedKindsProps {
  followed: ScamKind[];
  onChange: (kinds: ScamKind[]) => void;
}

/** Folded by type, because there are too many kinds to show at once. */
export function FollowedKinds({ followed, onChange }: FollowedKindsProps): ReactNode {
  const { t } = useTranslation(['alerts', 'translation']);
  const set = (kinds: ScamKind[], isOn: boolean): void =>
    onChange(SCAM_KINDS.filter((kind) => (kinds.includes(kind) ? isOn : followed.includes(kind))));
  return (
    <div className={styles.types}>
      {SCAM_TYPES.map((type) => {
        const kinds = SCAM_KINDS.filter((kind) => scamTypeOf(kind) === type);
        const chosen = kinds.filter((kind) => followed.includes(kind)).length;
        const name = t(`translation:scamTypes.${type}`);
        return (
          <details key={type}>
            <summary>
              {name} {chosen > 0 && <Badge tone="info">{t('follow.chosen', { chosen, total: kinds.length })}</Badge>}
            </summary>
            <div className={styles.kinds} role="group" aria-label={name}>
              {kinds.length > 1 && (
                <Checkbox
                  label={t('follow.all')}
                  checked={chosen === kinds.length}
                  onChange={({ target }) => set(kinds, target.checked)}
                />
              )}
              {kinds.map((kind) => (
                <Checkbox
                  key={kind}
                  label={t(`translation:scamKinds.${kind}`)}
                  checked={followed.includes(kind)}
                  onChange={({ target }) => set([kind], target.checked)}
                />
              ))}
            </div>
          </details>
        );
      })}
    </div>
  );
}
