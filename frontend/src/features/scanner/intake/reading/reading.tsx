import { LANGUAGE_CODES, LANGUAGES, matchLanguage, type Language } from '@scamsieve/contracts/languages';
import { MAX_MAIL_MIB, MAX_MIME_DEPTH, MAX_MIME_PARTS } from '@scamsieve/engine/mail/reading/limits';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../../../shared/i18n/i18n.ts';
import { Button } from '../../../../shared/ui/button.tsx';
import { SelectField } from '../../../../shared/ui/field.tsx';
import { Notice } from '../../../../shared/ui/notice.tsx';
import { CodeCard } from '../codes/code-card.tsx';
import { MailDetails } from './mail-details.tsx';
import { MAX_MEGAPIXELS, MAX_SIDE, type Read } from './protocol.ts';
import styles from './reading.module.css';
import { canRead, useReading } from './use-reading.ts';

const LIMITS = {
  megabytes: MAX_MAIL_MIB,
  megapixels: MAX_MEGAPIXELS,
  side: MAX_SIDE,
  parts: MAX_MIME_PARTS,
  depth: MAX_MIME_DEPTH,
};

interface ReadingProps {
  files: File[];
  onRead: (read: Read) => void;
  onCancel: () => void;
  /** Present when what was read took the place of other text. */
  onUndo?: () => void;
}

type AttemptProps = ReadingProps & { language: Language; onLanguage: (language: Language) => void };

function Attempt({ files, language, onLanguage, onRead, onCancel, onUndo }: AttemptProps): ReactNode {
  const { t } = useTranslation('intake');
  const state = useReading(files, language, onRead);
  const languageField = (
    <SelectField
      label={t('language')}
      error={canRead(language) ? undefined : t('languageMissing')}
      value={language}
      onChange={({ target }) => onLanguage(matchLanguage(target.value))}
    >
      {LANGUAGE_CODES.map((code) => (
        <option key={code} value={code} lang={code}>
          {LANGUAGES[code].name}
        </option>
      ))}
    </SelectField>
  );

  if ('problem' in state) {
    return (
      <Notice title={t('failed')} action={state.problem === 'no_text' && languageField}>
        <p>{t(`problems.${state.problem}`, LIMITS)}</p>
        <p>{t('noCost')}</p>
      </Notice>
    );
  }
  const codes = ('read' in state ? state.read : state.progress).codes ?? [];
  const cards = codes.map((code, index) => <CodeCard key={index} code={code} />);
  if ('progress' in state) {
    const { stage, fraction } = state.progress;
    return (
      <>
        <div className={styles.progress}>
          <label>
            {t(`stages.${stage}`)}
            <progress value={fraction} aria-live="off" />
          </label>
          <Button onClick={onCancel}>{t('cancel')}</Button>
        </div>
        {cards}
      </>
    );
  }
  const { mail, hasText } = state.read;
  return (
    <>
      {cards}
      {(mail ?? hasText) && (
        <Notice tone="info" title={t(mail ? 'done.mail' : 'done.picture')} action={!mail && languageField}>
          <p>{t(mail ? 'done.mailHint' : 'done.pictureHint')}</p>
          {mail && <MailDetails mail={mail} />}
        </Notice>
      )}
      {onUndo && (
        <Button variant="link" onClick={onUndo}>
          {t('undo')}
        </Button>
      )}
    </>
  );
}

/** Reads a file, and shows how that goes and what it held. */
export function Reading(props: ReadingProps): ReactNode {
  const [language, setLanguage] = useState(useLanguage());
  const panel = useRef<HTMLElement>(null);
  // The file may have been picked further down, or dropped anywhere.
  useEffect(() => {
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: 'center' });
  }, [language]);
  return (
    <section ref={panel} className={styles.reading} tabIndex={-1} aria-live="polite">
      <Attempt key={language} {...props} language={language} onLanguage={setLanguage} />
    </section>
  );
}
