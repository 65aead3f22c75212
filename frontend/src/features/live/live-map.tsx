import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useMatch } from 'react-router';
import { AsTable } from '../../shared/charts/as-table.tsx';
import { Figures } from '../../shared/charts/figures.tsx';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { Badge } from '../../shared/ui/badge.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { Card } from '../../shared/ui/card.tsx';
import { Table } from '../../shared/ui/table.tsx';
import { countryName } from './country-name.ts';
import styles from './live.module.css';
import { WorldMap } from './map/world-map.tsx';
import { useLivePicture } from './use-live-picture.ts';

const COUNTERS = ['scansToday', 'threatsToday', 'totalScans', 'totalThreats'] as const;

export default function LiveMap(): ReactNode {
  const { t } = useTranslation(['live', 'lists']);
  const language = useLanguage();
  const isOnLanding = useMatch('/');
  const { picture, isCut } = useLivePicture();
  const countries = picture?.countries ?? [];
  return (
    <div className={styles.stack}>
      <p className={styles.soft}>
        {t('mapText')} {isCut && <Badge tone="caution">{t('cut')}</Badge>}
      </p>
      <Figures figures={COUNTERS.map((counter) => ({ name: t(counter), value: picture?.[counter] }))} />
      <Card className={styles.mapCard}>
        <WorldMap label={t('mapLabel')} countries={countries} latest={picture?.latest[0]} />
        {picture && countries.length === 0 && <p className={styles.soft}>{t('noCountries')}</p>}
        {countries.length > 0 && (
          <AsTable>
            <Table
              narrow
              label={t('mapLabel')}
              items={countries}
              keyOf={({ name }) => name}
              columns={[
                { title: t('country'), cell: ({ name }) => countryName(name, language) },
                { title: t('threats'), cell: ({ count }) => count.toLocaleString(language), kind: 'number' },
              ]}
            />
          </AsTable>
        )}
      </Card>
      <div className={styles.foot}>
        <small className={styles.soft}>{t('credits')}</small>
        {isOnLanding && (
          <Button asChild>
            <Link to="/threat-intelligence">{t('seeTrends')}</Link>
          </Button>
        )}
      </div>
    </div>
  );
}
