import type { ExtensionOffers } from '@scamsieve/contracts/devices/devices';
import { BellRing, Download, ExternalLink, ScanSearch, ShieldAlert, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { track } from '../../shared/analytics.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { Card } from '../../shared/ui/card.tsx';
import { PageTitle } from '../../shared/ui/page-title.tsx';
import { SmallPrint, Stack } from '../../shared/ui/stack.tsx';
import { Loaded } from '../../shared/ui/waiting.tsx';
import { useGetOffersQuery } from './api.ts';
import styles from './devices.module.css';

const FEATURES = [
  ['realTime', ShieldCheck],
  ['scanning', ScanSearch],
  ['prevention', ShieldAlert],
  ['notices', BellRing],
] as const;

const BROWSERS = {
  chrome: { name: 'Chrome', page: 'chrome://extensions', steps: ['unpack', 'open', 'load'] },
  edge: { name: 'Edge', page: 'edge://extensions', steps: ['unpack', 'open', 'load'] },
  firefox: {
    name: 'Firefox',
    page: 'about:debugging#/runtime/this-firefox',
    steps: ['open', 'loadFirefox', 'temporary'],
  },
} as const;

const onClick = (): void => track('extension_click');

function Offer({ browser, download, store }: ExtensionOffers['items'][number]): ReactNode {
  const { t } = useTranslation('devices');
  const { name, page, steps } = BROWSERS[browser];
  return (
    <Card className={styles.card} aria-label={name}>
      <h3>{name}</h3>
      {store && (
        <Button variant="primary" asChild>
          <a href={store} target="_blank" rel="noreferrer" onClick={onClick}>
            <ExternalLink size={20} />
            {t('store', { browser: name })}
          </a>
        </Button>
      )}
      {download && (
        <>
          <Button variant={store ? 'secondary' : 'primary'} asChild>
            <a href={download} download onClick={onClick}>
              <Download size={20} />
              {t('download', { browser: name })}
            </a>
          </Button>
          <ol className={styles.steps}>
            {steps.map((step) => (
              <li key={step}>
                {t(`steps.${step}`)} {step === 'open' && <code dir="ltr">{page}</code>}
              </li>
            ))}
          </ol>
        </>
      )}
      {!store && !download && <p>{t('notBuilt')}</p>}
    </Card>
  );
}

export default function ExtensionPage(): ReactNode {
  const { t } = useTranslation(['devices', 'translation']);
  const offers = useGetOffersQuery(undefined);
  return (
    <Stack spacing="page">
      <PageTitle title={t('translation:page.browserExtension')} text={t('lead')} />
      <div className={styles.features}>
        {FEATURES.map(([feature, Icon]) => (
          <Card key={feature} className={styles.card}>
            <Icon size={32} />
            <h2>{t(`features.${feature}.title`)}</h2>
            <p>{t(`features.${feature}.text`)}</p>
          </Card>
        ))}
      </div>
      <h2 className={styles.heading}>{t('install')}</h2>
      <Loaded query={offers}>
        {({ items }) => (
          <div className={styles.offers}>
            {items.map((offer) => (
              <Offer key={offer.browser} {...offer} />
            ))}
          </div>
        )}
      </Loaded>
      <SmallPrint>{t('computersOnly')}</SmallPrint>
      <h2 className={styles.heading}>{t('turnOn')}</h2>
      <p className={styles.prose}>{t('turnOnText')}</p>
      <Actions>
        <Button variant="primary" asChild>
          <Link to="/profile#devices">{t('pair')}</Link>
        </Button>
        <Button asChild>
          <Link to="/" onClick={() => track('webapp_redirect')}>
            {t('webApp')}
          </Link>
        </Button>
      </Actions>
    </Stack>
  );
}
