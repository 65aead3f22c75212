import type { User } from '@scamsieve/contracts/auth/user';
import { AREA_IDS, AREAS, type Check } from '@scamsieve/contracts/checkup/checks';
import { CHECKUP_TEXTS } from '@scamsieve/contracts/checkup/texts';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../shared/api/describe-problem.ts';
import { formatPercent } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Checkbox } from '../../shared/ui/choices.tsx';
import { FieldError } from '../../shared/ui/field.tsx';
import { SmallPrint } from '../../shared/ui/stack.tsx';
import type { Answers } from './checks/finding.ts';
import styles from './checkup.module.css';
import { Questions } from './questions.tsx';
import { Results } from './results.tsx';
import { useCheckup } from './use-checkup.ts';

function Progress({ check, share }: { check: Check; share: number }): ReactNode {
  const language = useLanguage();
  const area = AREA_IDS.find((id) => AREAS[id].some((other) => other === check)) ?? 'browser';
  return (
    <label className={styles.progress}>
      <span>{CHECKUP_TEXTS[language].areas[area]}</span>
      <span>{formatPercent(share, language)}</span>
      <progress value={share} />
    </label>
  );
}

export default function Checkup({ user }: { user: User }): ReactNode {
  const { t } = useTranslation(['checkup', 'translation']);
  const { again } = CHECKUP_TEXTS[useLanguage()];
  const { checkup, start, cancel } = useCheckup(user);
  const [answers, setAnswers] = useState<Answers>({});
  const [wantsMail, setWantsMail] = useState(true);
  const isScanning = checkup.stage === 'scanning';
  const mail = checkup.stage === 'complete' ? checkup.mail : undefined;
  return (
    <>
      <p role="status" className="visually-hidden">
        {checkup.stage === 'complete' && t('complete')}
      </p>
      {isScanning && <Progress {...checkup} />}
      {checkup.stage === 'complete' && <Results findings={checkup.findings} />}
      {mail === 'sent' && <SmallPrint role="status">{t('mailed')}</SmallPrint>}
      {mail && mail !== 'sent' && <FieldError role="alert">{`${t('notMailed')} ${describeProblem(mail)}`}</FieldError>}
      <div hidden={isScanning}>
        <Questions answers={answers} isOpen={checkup.stage === 'idle'} onChange={setAnswers} />
        <Checkbox label={t('mail')} checked={wantsMail} onChange={({ target }) => setWantsMail(target.checked)} />
      </div>
      {/* One button throughout, so that the keyboard's focus stays. */}
      <Button
        variant={isScanning ? 'secondary' : 'primary'}
        onClick={isScanning ? cancel : () => start(answers, wantsMail)}
      >
        {{ idle: t('start'), scanning: t('translation:form.cancel'), complete: again }[checkup.stage]}
      </Button>
    </>
  );
}
