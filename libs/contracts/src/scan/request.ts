import { mixed, object, type InferType } from 'yup';
import { textField, tokenField } from '../fields.ts';
import { findContentProblem, MAX_CONTENT_LENGTH, MIN_MESSAGE_LENGTH, type ContentProblem } from './content.ts';
import { mailFactsField } from './mail.ts';
import { ANSWERS, CONTENT_TYPES, type Answer, type ContentType } from './vocabulary.ts';

const MAX_ANSWERS = 20;
const NOUNS = { message: 'message', link: 'URL', phone: 'phone number' } as const;

function explain(problem: ContentProblem, contentType: ContentType | undefined): string {
  switch (problem) {
    case 'content_required':
      return `Please enter a ${contentType ? NOUNS[contentType] : 'message/URL/phone number'} to scan.`;
    case 'content_too_long':
      return `Content may have at most ${MAX_CONTENT_LENGTH.toLocaleString('en')} characters.`;
    case 'content_too_short':
      return `Please enter a valid message: it needs at least ${MIN_MESSAGE_LENGTH} characters.`;
    case 'invalid_link':
      return 'Please enter a valid URL, such as example.com/page.';
    case 'invalid_phone':
      return 'Please enter a valid phone number: one number of at least 3 digits.';
  }
}

const isContentType = (value: unknown): value is ContentType => CONTENT_TYPES.some((type) => type === value);

function isAnswers(value: unknown): value is Record<string, Answer> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
  const entries = Object.entries(value);
  return (
    entries.length <= MAX_ANSWERS &&
    entries.every(([id, answer]) => /^[\w.-]{1,64}$/u.test(id) && ANSWERS.some((known) => known === answer))
  );
}

const CONTENT_TYPE_MESSAGE = 'Invalid scan type: contentType must be message, link or phone.';
const LANGUAGE_MESSAGE = 'language must be a language tag, such as en or pt-BR.';
const COUNTRY_MESSAGE = 'country must be a two-letter ISO 3166 code, such as US.';

export const scanRequestSchema = object({
  content: textField('content must be a string.')
    .default('')
    .test('content', function (content) {
      const sent = (this.parent as { contentType?: unknown }).contentType;
      const contentType = isContentType(sent) ? sent : undefined;
      const problem = findContentProblem(content, contentType);
      return !problem || this.createError({ type: problem, message: explain(problem, contentType) });
    })
    .meta({ description: 'What to check.', required: true, maxLength: MAX_CONTENT_LENGTH }),
  contentType: tokenField<ContentType>(CONTENT_TYPE_MESSAGE, (text) => text.toLowerCase())
    .test('invalid_content_type', CONTENT_TYPE_MESSAGE, (value) => value === undefined || isContentType(value))
    .meta({ description: 'Detected when absent.', enum: CONTENT_TYPES }),
  language: tokenField(LANGUAGE_MESSAGE)
    .matches(/^[A-Za-z]{2,3}(?:[-_][A-Za-z\d]{1,8}){0,4}$/u, LANGUAGE_MESSAGE)
    .meta({ description: 'Language of the reasons and advice. English when absent or not supported.' }),
  country: tokenField(COUNTRY_MESSAGE, (text) => text.toUpperCase().replace(/^UK$/u, 'GB'))
    .matches(/^[A-Za-z]{2}$/u, COUNTRY_MESSAGE)
    .meta({ description: 'Where the reader lives; used to read national phone numbers.' }),
  answers: mixed(isAnswers)
    .typeError(`answers must map at most ${MAX_ANSWERS} question ids to yes, no or unsure.`)
    .meta({
      description: 'Answers to the questions of an earlier result, by question id.',
      type: 'object',
      additionalProperties: { enum: ANSWERS },
    }),
  mail: mailFactsField,
});

export type ScanRequest = InferType<typeof scanRequestSchema>;
