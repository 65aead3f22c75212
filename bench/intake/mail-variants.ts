import { parseMail } from '@scamsieve/engine/mail/reading/read-mail';
import iconv from 'iconv-lite';

const CHARSETS = ['utf-8', 'utf-16', 'gb18030', 'windows-1252', 'iso-8859-2', 'shift_jis', 'koi8-r'];
const REWRITTEN = /^(?:content-|mime-version|subject$)/u;
const BOUNDARY = '=_variant';

const quote = (character: string): string => `=${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;

/** Each takes and gives bytes as Latin-1 text. */
const TRANSFER_ENCODINGS: Record<string, (bytes: string) => string> = {
  base64: (bytes) => btoa(bytes).replace(/.{76}/gu, '$&\r\n'),
  'quoted-printable': (bytes) => bytes.replace(/[^!-<>-~]/gu, quote).replace(/(?:=..|[^=]){24}/gu, '$&=\r\n'),
  '8bit': (bytes) => bytes,
};

const asBytes = (text: string, charset = 'utf-8'): string => iconv.encode(text, charset).toString('latin1');

/** The same mail as other programs would send or save it, by the name of each form. */
export async function variantsOf(original: Buffer): Promise<Map<string, Buffer>> {
  const variants = new Map<string, Buffer>();
  const add = (name: string, bytes: string): unknown => variants.set(name, Buffer.from(bytes, 'latin1'));
  for (const [name, end] of Object.entries({ LF: '\n', CRLF: '\r\n', CR: '\r' })) {
    add(name, original.toString('latin1').replace(/\r?\n/gu, end));
  }

  const { headers, subject = '', text, html, attachments } = await parseMail(original);
  const kept = headers.filter(({ key }) => !REWRITTEN.test(key)).map(({ key, value }) => asBytes(`${key}: ${value}`));
  const files = attachments.flatMap(({ filename }) =>
    filename ? [asBytes(`Content-Disposition: attachment; filename="${filename}"\r\n\r\n`)] : [],
  );
  const whole = [subject, text, html].join('');
  for (const charset of CHARSETS.filter((name) => iconv.decode(iconv.encode(whole, name), name) === whole)) {
    for (const [encoding, encode] of Object.entries(TRANSFER_ENCODINGS)) {
      // Lines of 8bit text cannot hold UTF-16.
      if (charset === 'utf-16' && encoding === '8bit') continue;
      const bodies = Object.entries({ plain: text, html }).flatMap(([type, body]) => {
        const head = `Content-Type: text/${type}; charset=${charset}\r\nContent-Transfer-Encoding: ${encoding}`;
        return body ? [`${head}\r\n\r\n${encode(asBytes(body, charset))}`] : [];
      });
      const lines = [
        ...kept,
        `Subject: =?${charset}?B?${btoa(asBytes(subject, charset))}?=`,
        `Content-Type: multipart/alternative; boundary="${BOUNDARY}"\r\n`,
        ...[...bodies, ...files].map((part) => `--${BOUNDARY}\r\n${part}`),
        `--${BOUNDARY}--\r\n`,
      ];
      add(`${charset}, ${encoding}`, lines.join('\r\n'));
    }
  }
  return variants;
}
