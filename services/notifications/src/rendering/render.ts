import { DEFAULT_BRANDING } from '@scamsieve/contracts/admin/default-branding';
import { matchLanguage } from '@scamsieve/contracts/languages';
import type { Notice, NoticeContent } from '@scamsieve/contracts/notifications/notice';
import { groupOf } from './groups.ts';
import { toHtml } from './layout.ts';
import type { Letter } from './letter.ts';
import { oneLine, toText } from './plain-text.ts';
import { TEXTS } from './texts.ts';
import { Wording } from './wording.ts';

/** Ready to send. A text message has an empty subject and no HTML. */
export interface Message {
  to: string;
  subject: string;
  text: string;
  html?: string;
  /** The address that turns this kind of mail off. */
  unsubscribe?: string;
}

type Writable = NoticeContent & Pick<Notice, 'to' | 'language' | 'timeZone' | 'branding'>;

function linksOf({ blocks, unsubscribe }: Letter): string[] {
  const links = blocks.flatMap((block) => (block.type === 'button' ? [block.link] : []));
  if (unsubscribe) links.push(unsubscribe.link);
  if (links.every((link) => /^https?:\/\/\S+$/iu.test(link))) return links;
  throw new Error('The link of the notice is not a web address.');
}

/** Throws when the notice lacks something that its template needs. */
export function render(notice: Writable): Message {
  const language = matchLanguage(notice.language);
  const { name, logo } = notice.branding ?? DEFAULT_BRANDING;
  const wording = new Wording(language, notice.timeZone, name);
  const letter = groupOf(notice.template)?.write(notice, wording);
  if (!letter) throw new Error('The notice has a template that this release does not know.');
  if ('sms' in letter) return { to: notice.to, subject: '', text: letter.sms };

  const [site] = linksOf(letter);
  const frame = {
    language,
    product: name,
    // Few mail programs show an SVG picture, which the default is.
    logo: logo === DEFAULT_BRANDING.logo || !site ? undefined : new URL(logo, site).href,
    linkHint: wording.fill(TEXTS[language].linkHint),
    footer: wording.fill(TEXTS[language].footer),
  };
  return {
    to: notice.to,
    subject: oneLine(letter.subject ?? letter.heading),
    text: toText(letter, frame.footer),
    html: toHtml(letter, frame),
    unsubscribe: letter.unsubscribe?.link,
  };
}
