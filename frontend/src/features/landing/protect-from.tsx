import { BriefcaseBusiness, MailWarning, MonitorDown, PhoneIncoming } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Section } from './section.tsx';
import styles from './sections.module.css';

const THREATS = [
  { name: 'phishing', Icon: MailWarning },
  { name: 'links', Icon: BriefcaseBusiness },
  { name: 'calls', Icon: PhoneIncoming },
  { name: 'malware', Icon: MonitorDown },
] as const;

export function ProtectFrom(): ReactNode {
  const { t } = useTranslation('landing');
  return (
    <Section title={t('protect.title')} raised>
      <ul className={styles.threats}>
        {THREATS.map(({ name, Icon }) => (
          <li key={name}>
            <span className={styles.icon}>
              <Icon />
            </span>
            <div>
              <h3>{t(`protect.${name}.title`)}</h3>
              <p>{t(`protect.${name}.text`)}</p>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
