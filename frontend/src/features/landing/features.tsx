import { Flag, LifeBuoy, LockKeyhole, Puzzle, ScanQrCode, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { RECOVERY_PATH } from '../../shared/recovery-link.ts';
import { Section } from './section.tsx';
import styles from './sections.module.css';

const FEATURES = [
  { name: 'files', Icon: ScanQrCode, to: '/#scan-section' },
  { name: 'private', Icon: LockKeyhole, to: '/#scan-section' },
  { name: 'recovery', Icon: LifeBuoy, to: RECOVERY_PATH },
  { name: 'reports', Icon: Flag, to: '/scam-database' },
  { name: 'extension', Icon: Puzzle, to: '/extension' },
  { name: 'family', Icon: UsersRound, to: '/#pricing' },
] as const;

export function Features(): ReactNode {
  const { t } = useTranslation('landing');
  return (
    <Section id="features" title={t('features.title')} raised>
      <ul className={styles.features}>
        {FEATURES.map(({ name, Icon, to }) => (
          <li key={name}>
            <span className={styles.icon}>
              <Icon />
            </span>
            <div>
              <h3>
                <Link to={to}>{t(`features.${name}.title`)}</Link>
              </h3>
              <p>{t(`features.${name}.text`)}</p>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
