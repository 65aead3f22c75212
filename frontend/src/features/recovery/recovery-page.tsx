import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../shared/ui/card.tsx';
import { Notice } from '../../shared/ui/notice.tsx';
import { PageTitle } from '../../shared/ui/page-title.tsx';
import { Channels } from './channels.tsx';
import styles from './recovery.module.css';
import { HAPPENINGS, PAYMENTS, stepsFor } from './steps.ts';
import { Summary } from './summary.tsx';
import { TickList } from './tick-list.tsx';
import { useProgress } from './use-progress.ts';

function Part({ title, look = '', children }: { title: string; look?: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <Card className={`${styles.part} ${look}`} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </Card>
  );
}

export default function RecoveryPage(): ReactNode {
  const { t } = useTranslation('recovery');
  const { evidence, progress, change } = useProgress();
  const steps = stepsFor(progress);
  const done = steps.filter((step) => progress.done.includes(step)).length;

  return (
    <div className={styles.page}>
      <PageTitle title={t('title')} text={t('intro')} />
      <Part title={t('question')} look={styles.screenOnly}>
        <p className={styles.note}>{t('questionHint')}</p>
        <TickList
          look="choices"
          values={HAPPENINGS}
          ticked={progress.happenings}
          labelOf={(happening) => t(`happenings.${happening}`)}
          onChange={(happenings) => change({ happenings })}
        />
        {progress.happenings.includes('paid') && (
          <fieldset>
            <legend>{t('howPaid')}</legend>
            <TickList
              look="choices"
              values={PAYMENTS}
              ticked={progress.payments}
              labelOf={(way) => t(`payments.${way}`)}
              onChange={(payments) => change({ payments })}
            />
          </fieldset>
        )}
      </Part>
      <Part title={t('stepsTitle')}>
        <p className={styles.note} role="status">
          {steps.length > 0 ? t('progress', { done, total: steps.length }) : t('noSteps')}
        </p>
        {steps.length > 0 && (
          <TickList
            look="steps"
            values={steps}
            ticked={progress.done}
            labelOf={(step) => t(`steps.${step}`)}
            onChange={(ticked) => change({ done: ticked })}
          />
        )}
      </Part>
      <Notice title={t('warning.title')}>
        <p>{t('warning.text')}</p>
      </Notice>
      <Part title={t('channels.title')}>
        <Channels />
      </Part>
      <Part title={t('summary.title')}>
        <Summary progress={progress} evidence={evidence} onNotes={(notes) => change({ notes })} />
      </Part>
    </div>
  );
}
