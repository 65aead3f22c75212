import { MAX_CONTENT_LENGTH } from '@scamsieve/contracts/scan/content';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../shared/ui/button.tsx';
import { Notice } from '../../shared/ui/notice.tsx';
import { Quote, Values } from '../../shared/ui/quote.tsx';
import { SmallPrint, Stack } from '../../shared/ui/stack.tsx';
import { Loaded } from '../../shared/ui/waiting.tsx';
import { usePreviewReportQuery } from './api.ts';

const TYPING_PAUSE_MS = 600;

interface ReportPreviewProps {
  content: string;
  country: string;
  /** The text has not left the device yet, and must not until the reader asks. */
  isPrivate?: boolean;
}

export function ReportPreview({ content, country, isPrivate }: ReportPreviewProps): ReactNode {
  const { t } = useTranslation('reports');
  const [maySend, setMaySend] = useState(!isPrivate);
  const [settled, setSettled] = useState(content);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(content), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [content]);
  const isUsable = settled.trim() !== '' && settled.length <= MAX_CONTENT_LENGTH;
  const query = usePreviewReportQuery({ content: settled, country }, { skip: !maySend || !isUsable });

  if (!maySend) {
    return (
      <Notice
        tone="info"
        title={t('preview.title')}
        action={<Button onClick={() => setMaySend(true)}>{t('preview.show')}</Button>}
      >
        <p>{t('preview.private')}</p>
      </Notice>
    );
  }
  return (
    <Stack spacing="tight" role="group" aria-label={t('preview.title')}>
      <strong>{t('preview.title')}</strong>
      {isUsable && (
        <Loaded query={query.error ? { ...query, data: undefined } : query}>
          {(preview) => (
            <>
              <Quote>{preview.content}</Quote>
              <Values values={preview.items} />
            </>
          )}
        </Loaded>
      )}
      <SmallPrint>{t(isUsable ? 'preview.check' : 'preview.empty')}</SmallPrint>
    </Stack>
  );
}
