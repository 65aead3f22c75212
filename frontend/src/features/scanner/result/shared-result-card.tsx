import type { SharedResult } from '@scamsieve/contracts/shares/share';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../../shared/ui/card.tsx';
import { verdictLooks } from '../verdict-looks.ts';
import { Advice } from './advice.tsx';
import { NotChecked, Reasons } from './reasons.tsx';
import styles from './result-card.module.css';
import { ResultLanguage, ResultText } from './result-text.tsx';
import verdictStyles from './verdict.module.css';

export interface SharedResultCardProps {
  result: SharedResult;
  /** The heading while a question is open, which this reader cannot answer. */
  undecidedTitle: string;
  /** What was checked. */
  children: ReactNode;
}

/** A result that someone else got. */
export function SharedResultCard({ result, undecidedTitle, children }: SharedResultCardProps): ReactNode {
  const { t } = useTranslation();
  const headingId = useId();
  const { name, Icon, tone } = verdictLooks({ ...result, questions: { length: Number(result.undecided) } });
  const reasons = result.redFlags.map((message) => ({ message, tone: 'warning' as const, spans: [] }));
  return (
    <Card className={styles.card} aria-labelledby={headingId}>
      <ResultLanguage value={result.language}>
        <div className={verdictStyles.verdict} data-tone={tone}>
          <div className={verdictStyles.headline}>
            <Icon />
            <h2 id={headingId}>{name === 'undecided' ? undecidedTitle : t(`result.verdict.${name}`)}</h2>
            <p>
              <ResultText>{result.analysis}</ResultText>
            </p>
          </div>
          {result.scamKind && (
            <dl className={verdictStyles.facts}>
              <div>
                <dt>{t('result.scamKind')}</dt>
                <dd>{t(`scamKinds.${result.scamKind}`)}</dd>
              </div>
            </dl>
          )}
        </div>
        <div className={styles.columns}>
          <div className={styles.column}>
            {children}
            <Reasons reasons={reasons} content="" />
          </div>
          <div className={styles.column}>
            <Advice result={result} />
            <NotChecked items={result.notChecked} />
          </div>
        </div>
      </ResultLanguage>
    </Card>
  );
}
