import { convert, type FormatCallback, type HtmlToTextOptions } from 'html-to-text';
import { replaceRuns } from './replace-runs.ts';

/** Past these, the parser's time would grow faster than its input. */
const MAX_HTML_LENGTH = 1_000_000;
const MAX_TAGS = 30_000;
const MAX_DEPTH = 400;
/** Stands for what lay too deep. A noncharacter, so no text has it. */
const LEFT_OUT = '\ufdd0';

const EMBEDDED_FILE = /;base64,/g;
const AFTER_FILE = /[^\w+/=\r\n]/g;
const HIDDEN = ['[hidden]', '[style*="display:none" i]', '[style*="display: none" i]'];
const TARGET_ATTRIBUTES: Record<string, string> = { a: 'href', area: 'href', form: 'action' };

export interface HtmlText {
  text: string;
  shortened: boolean;
}

/** Where a click would lead. Addresses and places within the page are no links. */
function targetOf(written: string | undefined, base: string | undefined): string | undefined {
  // Browsers drop tabs and line ends from an address.
  const href = (written ?? '').replace(/[\t\n\r]/gu, '').trim();
  if (href === '' || /^(?:#|mailto:|cid:)/iu.test(href)) return undefined;
  const isRelative = !/^[a-z][a-z\d+.-]*:/iu.test(href);
  try {
    return isRelative && base ? new URL(href, base).href : href.replaceAll(' ', '%20');
  } catch {
    return href;
  }
}

function optionsFor(skipped: string[]): HtmlToTextOptions {
  let base: string | undefined;
  const link: FormatCallback = ({ name = '', attribs, children }, walk, builder) => {
    const target = targetOf((attribs as Record<string, string>)[TARGET_ATTRIBUTES[name] ?? ''], base);
    let shown = '';
    builder.pushWordTransform((word) => {
      shown += word;
      return word;
    });
    walk(children, builder);
    builder.popWordTransform();
    // The engine compares a link's text with a target written in this form.
    if (target && target !== shown) builder.addInline(` <${target}> `, { noWordTransform: true });
  };
  const noteBase: FormatCallback = ({ attribs }) => void (base ??= (attribs as Record<string, string>).href);
  return {
    wordwrap: false,
    limits: { maxDepth: MAX_DEPTH, ellipsis: LEFT_OUT },
    // Careless mail has text outside its body, and mail programs show it.
    baseElements: { selectors: [] },
    formatters: { link, noteBase },
    selectors: [
      ...Object.keys(TARGET_ATTRIBUTES).map((selector) => ({ selector, format: 'link' })),
      { selector: 'base', format: 'noteBase' },
      ...['img', 'title', 'hr', ...skipped].map((selector) => ({ selector, format: 'skip' })),
      // As plain blocks: the usual forms put headings in capitals, and indent every line at each level.
      ...'td th h1 h2 h3 h4 h5 h6 blockquote ul ol li'.split(' ').map((selector) => ({ selector, format: 'block' })),
    ],
  };
}

function endOfReadable(html: string): number {
  let at = -1;
  for (let tags = 0; tags <= MAX_TAGS; tags++) {
    at = html.indexOf('<', at + 1);
    if (at < 0) return MAX_HTML_LENGTH;
  }
  return Math.min(at, MAX_HTML_LENGTH);
}

/** What a reader would see, with each link's real target after its text. Nothing is loaded or run. */
export function htmlToText(html: string): HtmlText {
  const markup = replaceRuns(html, EMBEDDED_FILE, AFTER_FILE, ';base64,');
  const readable = markup.slice(0, endOfReadable(markup));
  // A style sheet can show what an attribute hides, so a mail that seems empty is read whole.
  const text = convert(readable, optionsFor(HIDDEN)).trim() || convert(readable, optionsFor([])).trim();
  return {
    text: text.replaceAll(LEFT_OUT, ''),
    shortened: readable.length < markup.length || text.includes(LEFT_OUT),
  };
}
