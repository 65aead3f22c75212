import type { MailFacts } from '@scamsieve/contracts/scan/mail';
import type { ContentType } from '@scamsieve/contracts/scan/vocabulary';
import type { Code } from '../codes/describe-code.ts';

export const MAX_MEGAPIXELS = 65;
export const MAX_SIDE = 30_000;

/** Where Tesseract's files are served, and the languages to read. */
export interface Ocr {
  folder: string;
  languages: string[];
}

export type Job = { file: Blob; ocr: Ocr } | { html: string };

/** What goes into the form. */
export interface Read {
  content: string;
  contentType?: ContentType;
  mail?: MailFacts;
  /** A picture held text, and not only codes. */
  hasText?: boolean;
  codes?: Code[];
}

export interface Progress {
  stage: 'opening' | 'fetching' | 'reading';
  fraction?: number;
  /** Found before the text is, and shown at once. */
  codes?: Code[];
}

export type ReadProblem =
  | ('several' | 'too_large' | 'too_many_pixels' | 'too_complex' | 'damaged' | 'unavailable')
  | ('heic' | 'pdf' | 'outlook' | 'other_type' | 'no_text' | 'empty');

export type ReaderMessage = { progress: Progress } | { read: Read } | { problem: ReadProblem };

export class ReadError extends Error {
  override name = 'ReadError';

  constructor(readonly problem: ReadProblem) {
    super(problem);
  }
}
