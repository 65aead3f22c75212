import { number, object, string, type NumberSchema, type StringSchema } from 'yup';
import { list } from './settings.ts';

const email = (): StringSchema => string().email('${path} must be an email address');

const line = (): StringSchema =>
  string().matches(/^\P{Cc}{1,300}$/u, '${path} must be one line of at most 300 characters');

function count(max: number): NumberSchema {
  const message = `\${path} must be a whole number from 1 to ${max}`;
  return number().typeError(message).integer(message).min(1, message).max(max, message);
}

/** Who runs the site, and what they promise. Nothing has a default: a page shows only what is set. */
export const operatorSettings = object({
  SUPPORT_EMAIL: email(),
  SUPPORT_PHONE: string().matches(/^\+?[\d(][\d ().-]{2,30}$/u, '${path} must be a phone number'),
  SUPPORT_HOURS: line(),
  SUPPORT_REPLY_HOURS: count(720),
  LEGAL_NAME: line(),
  LEGAL_ADDRESS: line(),
  LEGAL_JURISDICTION: line(),
  PRIVACY_EMAIL: email(),
  SECURITY_EMAIL: email(),
  REFUND_DAYS: count(365),
  SOCIAL_LINKS: list('https:// addresses', (link) => URL.canParse(link) && new URL(link).protocol === 'https:'),
});
