import { LANGUAGES, type Language } from '@scamsieve/contracts/languages';
import escape from 'escape-html';

/** The parts of a mail, as plain text. */
export interface Letter {
  language: Language;
  product: string;
  /** The address of a picture. */
  logo?: string;
  heading: string;
  body: string;
  action: string;
  link: string;
  linkHint: string;
  note: string;
  footer: string;
}

// The site's colours. Mail programs drop style sheets and block images, so this is tables and style attributes.
const FONT = 'font-family:system-ui,-apple-system,Segoe UI,Roboto,Helvetica,Arial,sans-serif';
const TABLE = 'role="presentation" cellpadding="0" cellspacing="0" border="0"';
const SMALL = 'font-size:16px;line-height:1.5;color:#475770';

export function toText({ heading, body, action, link, note, footer }: Letter): string {
  return `${[heading, body, `${action}\n${link}`, note, `-- \n${footer}`].join('\n\n')}\n`;
}

export function toHtml(letter: Letter): string {
  const { language, product, logo, heading, body, action, link, linkHint, note, footer } = letter;
  const { direction } = LANGUAGES[language];
  // Repeated inside the body, because webmail discards the html element.
  const locale = `lang="${language}" dir="${direction}"`;
  const wrapping = language === 'ko' ? 'word-break:keep-all;overflow-wrap:anywhere' : 'overflow-wrap:anywhere';
  const cell = `${FONT};text-align:${direction === 'rtl' ? 'right' : 'left'};${wrapping}`;
  const picture = logo ? `<img src="${escape(logo)}" alt="" height="32" style="vertical-align:middle">&nbsp; ` : '';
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
<tr><td style="${cell};padding:28px 24px;background:#ffffff;border:1px solid #d9e0ea;border-top:0;border-radius:0 0 12px 12px;color:#12213a;font-size:18px;line-height:1.55">
<h1 style="margin:0 0 16px;font-size:25px;line-height:1.3">${escape(heading)}</h1>
<p style="margin:0 0 24px">${escape(body)}</p>
<table ${TABLE}><tr><td style="background:#174fb8;border-radius:10px">
<a href="${escape(link)}" style="display:inline-block;padding:13px 24px;color:#ffffff;font-size:18px;font-weight:600;text-align:center;text-decoration:none">${escape(action)}</a>
</td></tr></table>
<p style="margin:24px 0 8px;${SMALL}">${escape(linkHint)}</p>
<p dir="ltr" style="margin:0;padding:12px;background:#eff3f8;border-radius:6px;font-size:16px;text-align:left;word-break:break-all"><a href="${escape(link)}" style="color:#174fb8">${escape(link)}</a></p>
<p style="margin:24px 0 0;padding-top:20px;border-top:1px solid #d9e0ea">${escape(note)}</p>
</td></tr>
<tr><td style="${cell};padding:16px 24px 0;${SMALL}">${escape(footer)}</td></tr>
</table>
</td></tr></table>
</body>
</html>
`;
}
