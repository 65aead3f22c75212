import type { Language } from '@scamsieve/contracts/languages';
import { useEffect, useEffectEvent, useState } from 'react';
import ocrFiles from 'virtual:ocr-files';
import { callReader } from './call-reader.ts';
import type { Read, ReadError, ReaderMessage } from './protocol.ts';

export const canRead = (language: Language): boolean => language in ocrFiles.languages;

/** Links and brand names are in Latin letters whatever the language, so English is always read too. */
function codesFor(language: Language): string[] {
  return [...new Set([language, 'en'])].flatMap((code) => ocrFiles.languages[code] ?? []);
}

/** Reads the one file until it is done, or the component goes away. */
export function useReading(files: File[], language: Language, onRead: (read: Read) => void): ReaderMessage {
  const [state, setState] = useState<ReaderMessage>({ progress: { stage: 'opening' } });
  const deliver = useEffectEvent(onRead);
  const file = files.length === 1 ? files[0] : undefined;

  useEffect(() => {
    if (!file) return;
    const wanted = new AbortController();
    const job = { file, ocr: { folder: ocrFiles.folder, languages: codesFor(language) } };
    callReader(job, (progress) => setState({ progress }), wanted.signal).then(
      (read) => {
        setState({ read });
        deliver(read);
      },
      (error: ReadError) => wanted.signal.aborted || setState({ problem: error.problem }),
    );
    return () => wanted.abort();
  }, [file, language]);

  return file ? state : { problem: 'several' };
}
