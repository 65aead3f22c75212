import type { MailFacts } from '@scamsieve/contracts/scan/mail';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Facts } from './facts.tsx';

/** What is scanned along with the text. */
export function MailDetails({ mail: { senders = [], attachments = [], shortened } }: { mail: MailFacts }): ReactNode {
  const { t } = useTranslation('intake');
  const facts = [
    ...senders.flatMap(({ name, address, replyTo }) => [
      { label: t('facts.from'), value: name && address ? `${name} <${address}>` : name || address },
      { label: t('facts.replyTo'), value: replyTo === address ? undefined : replyTo },
    ]),
    { label: t('facts.attachments'), value: attachments.join(', ') },
  ];
  return (
    <>
      <Facts facts={facts} />
      {shortened && <p>{t('done.shortened')}</p>}
    </>
  );
}
