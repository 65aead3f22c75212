import type { Feed } from '@scamsieve/contracts/lists/feeds';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../shared/api/use-action.ts';
import { useLanguage } from '../../../shared/i18n/i18n.ts';
import { Actions } from '../../../shared/ui/actions.tsx';
import { Badge } from '../../../shared/ui/badge.tsx';
import { Button } from '../../../shared/ui/button.tsx';
import { Value } from '../../../shared/ui/quote.tsx';
import { useChangeFeedMutation, useImportFeedMutation } from '../api.ts';
import styles from '../moderation.module.css';
import { DeleteFeedDialog, FeedDialog } from './feed-dialog.tsx';
import { formatMoment, LastImport } from './last-import.tsx';
import { UploadButton } from './upload-button.tsx';

function Facts({ feed: { entries, refreshedAt, address, terms } }: { feed: Feed }): ReactNode {
  const { t } = useTranslation('moderation');
  const language = useLanguage();
  const facts = [
    { name: t('feeds.entries'), value: entries.toLocaleString(language) },
    { name: t('feeds.refreshed'), value: refreshedAt ? formatMoment(refreshedAt, language) : t('feeds.never') },
    { name: t('feeds.address'), value: address && <Value>{address}</Value> },
    { name: t('feeds.terms'), value: terms && <bdi lang="en">{terms}</bdi> },
  ].filter(({ value }) => value);
  return (
    <dl className={styles.facts}>
      {facts.map(({ name, value }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function FeedItem({ feed }: { feed: Feed }): ReactNode {
  const { t } = useTranslation(['moderation', 'translation']);
  const act = useAction();
  const nameId = useId();
  const [change, { isLoading: isSwitching }] = useChangeFeedMutation();
  const [startImport] = useImportFeedMutation();
  const [dialog, setDialog] = useState<'edit' | 'turnOn' | 'delete'>();
  const { id, name, enabled, importing, lastImport } = feed;
  const close = (): void => setDialog(undefined);
  const importNow = (acceptShrinking: boolean): void =>
    act(startImport({ id, acceptShrinking }).unwrap(), t('feeds.started'));

  function toggle(): void {
    if (!enabled && !feed.address && feed.entries === 0) setDialog('turnOn');
    else act(change({ id, enabled: !enabled }).unwrap(), t('saved'));
  }

  return (
    <div className={styles.feed} role="group" aria-labelledby={nameId}>
      <div className={styles.feedName}>
        <h3 id={nameId}>
          <bdi>{name}</bdi>
        </h3>
        <Badge tone={enabled ? 'calm' : 'neutral'}>{t(enabled ? 'feeds.on' : 'feeds.off')}</Badge>
        {feed.recommended && <Badge tone="info">{t('feeds.recommended')}</Badge>}
        <span aria-live="polite">{importing && <Badge tone="caution">{t('feeds.importing')}</Badge>}</span>
      </div>
      <Facts feed={feed} />
      {lastImport && <LastImport outcome={lastImport} onAcceptShrinking={() => importNow(true)} />}
      <Actions>
        <Button busy={isSwitching} onClick={toggle}>
          {t(enabled ? 'feeds.turnOff' : 'feeds.turnOn')}
        </Button>
        {enabled && feed.address && (
          <Button busy={importing} onClick={() => importNow(false)}>
            {t('feeds.importNow')}
          </Button>
        )}
        <UploadButton id={id} />
        <Button aria-haspopup="dialog" onClick={() => setDialog('edit')}>
          {t('translation:form.edit')}
        </Button>
        {!feed.builtIn && (
          <Button aria-haspopup="dialog" onClick={() => setDialog('delete')}>
            {t('remove')}
          </Button>
        )}
      </Actions>
      {dialog === 'edit' && <FeedDialog feed={feed} onClose={close} />}
      {dialog === 'turnOn' && <FeedDialog feed={feed} turnsOn onClose={close} />}
      {dialog === 'delete' && <DeleteFeedDialog feed={feed} onClose={close} />}
    </div>
  );
}
