import type { InboxItem } from '@scamsieve/contracts/notifications/operations';
import escape from 'escape-html';
import { createHash } from 'node:crypto';

// The content security policy forbids style attributes, so those of the mails move to the page's style sheet.
// The mails are our own markup, in which every quotation mark of a text is escaped.
const STYLE_ATTRIBUTE = / style="([^"]*)"/gu;
const classFor = (style: string): string => `s${createHash('sha256').update(style).digest('hex').slice(0, 12)}`;

const PAGE_STYLES = `
body { max-width: 44rem; margin: 0 auto; padding: 1.5rem 0.75rem; color: #12213a; font: 1.125rem/1.5 system-ui, sans-serif }
a { color: #174fb8 }
body > header h1 { margin: 0 }
body > header p, time { color: #475770 }
article { margin-top: 1.5rem; border: 1px solid #74839a; border-radius: 0.625rem; overflow: hidden }
article > header { padding: 0.75rem 1rem; border-bottom: 1px solid #d9e0ea; font-size: 1rem; overflow-wrap: anywhere }
article > header h2 { margin: 0; font-size: 1.125rem }
time { display: block }
.plain { margin: 0; padding: 1.5rem 1rem; background: #f4f6f9 }
`;

const query = (to: string | undefined): string => (to ? `?${new URLSearchParams({ to }).toString()}` : '');

function contentOf({ html, text }: InboxItem): string {
  const body = /<body[^>]*>(.*)<\/body>/su.exec(html ?? '')?.[1];
  if (body === undefined) return `<p class="plain" dir="auto">${escape(text)}</p>`;
  return body.replace(STYLE_ATTRIBUTE, (_, style: string) => ` class="${classFor(style)}"`);
}

function article(item: InboxItem): string {
  const { to, subject, createdAt } = item;
  const when = new Date(createdAt).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'long' });
  return `<article>
<header>
<h2><bdi>${escape(subject || 'Text message')}</bdi></h2>
To <a href="/inbox${query(to)}">${escape(to)}</a>
<time datetime="${escape(createdAt)}">${when}</time>
</header>
${contentOf(item)}
</article>`;
}

export function inboxPage(items: InboxItem[], to: string | undefined): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Local inbox</title>
<link rel="icon" href="/logo.svg">
<link rel="stylesheet" href="/inbox/styles.css${query(to)}">
</head>
<body>
<header>
<h1>Local inbox</h1>
<p>No mail server is set, so messages arrive here, newest first. Only this machine can open this page.</p>
<p>${to ? `To ${escape(to)} only. <a href="/inbox">Show all</a> · ` : ''}<a href="/inbox${query(to)}">Refresh</a> · <a href="/">Back to the site</a></p>
</header>
<main>
${items.map(article).join('\n') || '<article><p class="plain">No messages yet.</p></article>'}
</main>
</body>
</html>
`;
}

export function inboxStyles(items: InboxItem[]): string {
  const styles = items.flatMap(({ html = '' }) => [...html.matchAll(STYLE_ATTRIBUTE)].map(([, style = '']) => style));
  return PAGE_STYLES + [...new Set(styles)].map((style) => `.${classFor(style)} { ${style} }\n`).join('');
}
