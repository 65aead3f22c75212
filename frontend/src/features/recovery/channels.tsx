import type { ReportChannel, ReportChannels } from '@scamsieve/contracts/recovery/channels';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { defaultCountry, listCountries, rememberCountry } from '../../shared/i18n/countries.ts';
import { isolate } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { SelectField } from '../../shared/ui/field.tsx';
import { Loaded } from '../../shared/ui/waiting.tsx';
import { useReportChannelsQuery } from './api.ts';
import styles from './recovery.module.css';

function Channel({ purpose, name, phone, web, email }: ReportChannel): ReactNode {
  const { t } = useTranslation('recovery');
  const dialled = encodeURIComponent(phone?.replace(/[ -]/gu, '') ?? '');
  const ways = [
    phone && { text: phone, href: `${purpose === 'forward_text' ? 'sms' : 'tel'}:${dialled}` },
    web && { text: web.replace(/^https:\/\/(?:www\.)?/u, ''), href: web, target: '_blank' },
    email && { text: email, href: `mailto:${email}` },
  ];
  return (
    <li>
      <div>
        <strong>{t(`purposes.${purpose}`)}</strong>
        <bdi>{name}</bdi>
      </div>
      {ways.map(
        (way) =>
          way && (
            <a key={way.href} href={way.href} target={way.target} rel="noreferrer" dir="ltr">
              {way.text}
            </a>
          ),
      )}
    </li>
  );
}

function ChannelsOf({ country, list }: { country: string; list: ReportChannels }): ReactNode {
  const { t } = useTranslation('recovery');
  const own = list.channels.filter((channel) => channel.country === country);
  const shown = own.length > 0 ? own : list.channels.filter((channel) => !channel.country);
  return (
    <>
      <ul className={styles.channels}>
        {shown.map((channel, index) => (
          <Channel key={index} {...channel} />
        ))}
      </ul>
      <p className={styles.note}>{t('channels.asOf', { date: isolate(list.asOf) })}</p>
    </>
  );
}

/** The whole list is fetched, so that the server does not learn the country. */
export function Channels(): ReactNode {
  const { t } = useTranslation('recovery');
  const language = useLanguage();
  const countries = useMemo(() => listCountries(language), [language]);
  const [country, setCountry] = useState(defaultCountry);
  const query = useReportChannelsQuery(undefined);
  return (
    <>
      <p>{t('channels.always')}</p>
      <SelectField
        label={t('channels.country')}
        value={country}
        onChange={({ target }) => {
          rememberCountry(target.value);
          setCountry(target.value);
        }}
      >
        <option value="">{t('channels.choose')}</option>
        {countries.map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </SelectField>
      {country && <Loaded query={query}>{(list) => <ChannelsOf country={country} list={list} />}</Loaded>}
    </>
  );
}
