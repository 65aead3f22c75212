import { LANGUAGES, type Language } from '@scamsieve/contracts/languages';
import { createContext, use, type ReactNode } from 'react';
import { withoutBidiControls } from '../hidden-characters.ts';
import styles from './result-text.module.css';

/** The language that the result is written in. For a recent scan it may not be the page's. */
export const ResultLanguage = createContext<Language>('en');

// In a right-to-left sentence, "0300 123 2040" would read backwards and ".top" would become "top.".
const LEFT_TO_RIGHT_RUN = /([.+#]?[\p{sc=Latin}\d](?:[ -~\p{sc=Latin}]*[\p{sc=Latin}\d])?)/u;
const PHONE_NUMBER = /(\+?\d+(?:[ -]\d+){1,4})/u;

/** A sentence from the server, which may quote the pasted text. */
export function ResultText({ children }: { children: string }): ReactNode {
  const language = use(ResultLanguage);
  const { direction } = LANGUAGES[language];
  const parts = withoutBidiControls(children).split(direction === 'rtl' ? LEFT_TO_RIGHT_RUN : PHONE_NUMBER);
  return (
    <span lang={language} dir={direction}>
      {parts.map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <bdi key={index} dir="ltr" className={styles.run}>
            {part}
          </bdi>
        ),
      )}
    </span>
  );
}
