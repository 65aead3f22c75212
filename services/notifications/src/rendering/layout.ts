import { LANGUAGES, type Language } from '@scamsieve/contracts/languages';
import escape from 'escape-html';
import type { Block, Letter, Tone } from './letter.ts';
import { LINE_BREAK } from './plain-text.ts';

/** What surrounds every letter, as plain text. */
export interface Frame {
  language: Language;
  product: string;
  /** The address of a picture. */
  logo?: string;
  linkHint: string;
  footer: string;
}

// The site's colours. Mail programs drop style sheets and block images, so this is tables and style attributes.
const FONT = 'font-family:system-ui,-apple-system,Segoe UI,Roboto,Helvetica,Arial,sans-serif';
const TABLE = 'role="presentation" cellpadding="0" cellspacing="0" border="0"';
const SMALL = 'font-size:16px;line-height:1.5;color:#475770';
const RULE = '1px solid #d9e0ea';
const GAP = 'margin:20px 0 0';
const TONES: Record<Tone, { ink: string; tint: string }> = {
  danger: { ink: '#b01e22', tint: '#fdeeed' },
  warning: { ink: '#855100', tint: '#fff5dc' },
  good: { ink: '#12664e', tint: '#e5f6ec' },
  info: { ink: '#174fb8', tint: '#e8f0fe' },
};

function blockHtml(block: Block, start: 'left' | 'right', linkHint: string): string {
  switch (block.type) {
    case 'paragraph':
      return `<p style="margin:16px 0 0">${escape(block.text)}</p>`;
    case 'subheading':
      return `<h2 style="margin:28px 0 0;font-size:20px;line-height:1.3">${escape(block.text)}</h2>`;
    case 'banner': {
      const { ink, tint } = TONES[block.tone];
      const text = block.text === undefined ? '' : `<br>${escape(block.text)}`;
      return `<p style="${GAP};padding:14px 16px;background:${tint};border-${start}:5px solid ${ink};border-radius:6px"><strong style="color:${ink};font-size:20px">${escape(block.title)}</strong>${text}</p>`;
    }
    case 'facts': {
      const cell = `${FONT};padding:9px 0;border-bottom:${RULE};text-align:${start};vertical-align:top`;
      const rows = block.facts.map(
        ({ label, value }) =>
          `<tr><th scope="row" width="42%" style="${cell};${SMALL};font-weight:400">${escape(label)}</th><td style="${cell};padding-${start}:12px;font-size:16px;line-height:1.5;font-weight:600"><span dir="auto">${escape(value)}</span></td></tr>`,
      );
      return `<table cellpadding="0" cellspacing="0" border="0" width="100%" style="margin:12px 0 0">\n${rows.join('\n')}\n</table>`;
    }
    case 'list': {
      const items = block.items.map((item) => `<li style="margin:6px 0 0">${escape(item)}</li>`);
      return `<ul style="margin:10px 0 0;padding:0;padding-${start}:24px">\n${items.join('\n')}\n</ul>`;
    }
    case 'quote':
      return `<blockquote dir="auto" style="margin:16px 0 0;padding:12px 16px;background:#eff3f8;border-radius:6px;font-size:17px;text-align:start">${escape(block.text).replace(LINE_BREAK, '<br>')}</blockquote>`;
    case 'button':
      return `<table ${TABLE} style="margin:24px 0 0"><tr><td style="background:#174fb8;border-radius:10px">
<a href="${escape(block.link)}" style="${FONT};display:inline-block;padding:13px 24px;color:#ffffff;font-size:18px;font-weight:600;text-align:center;text-decoration:none">${escape(block.label)}</a>
</td></tr></table>
<p style="margin:24px 0 8px;${SMALL}">${escape(linkHint)}</p>
<p dir="ltr" style="margin:0;padding:12px;background:#eff3f8;border-radius:6px;font-size:16px;text-align:left;word-break:break-all"><a href="${escape(block.link)}" style="color:#174fb8">${escape(block.link)}</a></p>`;
    case 'note':
      return `<p style="margin:24px 0 0;padding-top:20px;border-top:${RULE}">${escape(block.text)}</p>`;
  }
}

export function toHtml({ heading, blocks, unsubscribe }: Letter, frame: Frame): string {
  const { language, product, logo, linkHint, footer } = frame;
  const { direction } = LANGUAGES[language];
  const start = direction === 'rtl' ? 'right' : 'left';
  // Repeated inside the body, because webmail discards the html element.
  const locale = `lang="${language}" dir="${direction}"`;
  const wrapping = language === 'ko' ? 'word-break:keep-all;overflow-wrap:anywhere' : 'overflow-wrap:anywhere';
  const cell = `${FONT};text-align:${start};${wrapping}`;
  const picture = logo ? `<img src="${escape(logo)}" alt="" height="32" style="vertical-align:middle">&nbsp; ` : '';
  const wayOut = unsubscribe
    ? `\n<tr><td style="${cell};padding:12px 24px 0;${SMALL}">${escape(unsubscribe.reason)} <a href="${escape(unsubscribe.link)}" style="color:#174fb8">${escape(unsubscribe.label)}</a></td></tr>`
    : '';
  return `<!doctype html>
<html ${locale}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(heading)}</title>
</head>
<body style="margin:0;background:#f4f6f9">
<table ${TABLE} ${locale} width="100%" style="background:#f4f6f9"><tr><td align="center" style="padding:24px 12px">
<table ${TABLE} width="100%" style="max-width:560px">
<tr><td style="${cell};padding:18px 24px;background:#0e2550;border-radius:12px 12px 0 0;color:#ffffff;font-size:21px;font-weight:700">${picture}${escape(product)}</td></tr>
<tr><td style="${cell};padding:28px 24px;background:#ffffff;border:${RULE};border-top:0;border-radius:0 0 12px 12px;color:#12213a;font-size:18px;line-height:1.55">
<h1 style="margin:0;font-size:25px;line-height:1.3">${escape(heading)}</h1>
${blocks.map((block) => blockHtml(block, start, linkHint)).join('\n')}
</td></tr>
<tr><td style="${cell};padding:16px 24px 0;${SMALL}">${escape(footer)}</td></tr>${wayOut}
</table>
</td></tr></table>
</body>
</html>
`;
}
