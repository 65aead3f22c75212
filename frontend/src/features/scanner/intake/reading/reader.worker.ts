import { kindOfFile } from '@scamsieve/engine/files/file-kind';
import { MailError, MAX_MAIL_BYTES } from '@scamsieve/engine/mail/reading/limits';
import { ReadError, type Job, type Read, type ReaderMessage, type ReadProblem } from './protocol.ts';

const MAIL_PROBLEMS: Record<MailError['reason'], ReadProblem> = {
  too_large: 'too_large',
  too_complex: 'too_complex',
  not_mail: 'other_type',
  no_text: 'empty',
};

const tell = (message: ReaderMessage): void => postMessage(message);

async function readHtml(html: string): Promise<Read> {
  const { htmlToText, tidyText } = await import('./mail-reader.ts');
  const { text, shortened } = htmlToText(html);
  if (shortened) throw new ReadError('too_complex');
  return { content: tidyText(text) };
}

async function read(job: Job): Promise<Read> {
  if ('html' in job) return readHtml(job.html);
  const { file, ocr } = job;
  if (file.size > MAX_MAIL_BYTES) throw new ReadError('too_large');
  if (file.size === 0) throw new ReadError('empty');
  const bytes = await file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => Promise.reject(new ReadError('damaged')),
  );
  const kind = kindOfFile(bytes);
  switch (kind) {
    case 'picture':
    case 'heic': {
      const { readPicture } = await import('../pictures/read-picture.ts');
      return readPicture(bytes, kind, ocr, (progress) => tell({ progress }));
    }
    case 'text':
      return (await import('./mail-reader.ts')).readMail(bytes);
    case 'binary':
      throw new ReadError('other_type');
    default:
      throw new ReadError(kind);
  }
}

function problemOf(error: unknown): ReadProblem {
  if (error instanceof MailError) return MAIL_PROBLEMS[error.reason];
  return error instanceof ReadError ? error.problem : 'unavailable';
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  read(data).then(
    (read) => tell({ read }),
    (error: unknown) => tell({ problem: problemOf(error) }),
  );
});
