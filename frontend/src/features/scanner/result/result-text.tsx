import { LANGUAGES, type Language } from '@scamsieve/contracts/languages';
import { createContext, use, type ReactNode } from 'react';
import { withoutBidiControls } from '../hidden-characters.ts';

/** The language that the result is written in. For a recent scan it may not be the page's. */
export const ResultLanguage = createContext<Language>('en');

/** A sentence from the server, which may quote the pasted text. */
export function ResultText({ children }: { children: string }): ReactNode {
  const language = use(ResultLanguage);
  return (
    <span lang={language} dir={LANGUAGES[language].direction}>
      {withoutBidiControls(children)}
    </span>
  );
}
