import type { Endpoint } from './openapi.ts';

const PATIENCE_MS = 10_000;
const MOST_SHOWN = 20_000;

export interface Call {
  method: string;
  address: string;
  body?: string;
  apiKey: string;
}

export function addressOf({ path, parameters }: Endpoint, values: Record<string, string>): string {
  const given = parameters.filter(({ name, in: place }) => place === 'query' && values[name]);
  const query = new URLSearchParams(given.map(({ name }) => [name, values[name] ?? ''])).toString();
  const filled = path.replace(/\{(\w+)\}/gu, (blank, name: string) =>
    values[name] ? encodeURIComponent(values[name].replace(/\p{Cs}/gu, '')) : blank,
  );
  return query ? `${filled}?${query}` : filled;
}

const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** The key itself is left out, so that the command can be shown and passed on. */
export function curlOf({ method, address, body, apiKey }: Call): string {
  return [
    `curl${method === 'GET' ? '' : ` -X ${method}`} ${quoted(location.origin + address)}`,
    ...(apiKey ? ['-H "Authorization: Bearer $API_KEY"'] : []),
    ...(body === undefined ? [] : ["-H 'Content-Type: application/json'", `-d ${quoted(body)}`]),
  ].join(' \\\n  ');
}

/** Some answers are large, and a stream of events never ends. */
async function readStart({ body, headers }: Response): Promise<string> {
  const type = headers.get('content-type') ?? 'text/plain';
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  const isText = /json|text|xml/u.test(type);
  let text = isText ? '' : `(${type})`;
  while (reader && isText && text.length <= MOST_SHOWN && !(text && type.includes('event-stream'))) {
    const { done, value } = await reader.read();
    if (done) break;
    text += value;
  }
  await reader?.cancel();
  return text;
}

function tidy(text: string): string {
  if (text.length > MOST_SHOWN) return `${text.slice(0, MOST_SHOWN)}\n… (cut short here)`;
  try {
    return JSON.stringify(JSON.parse(text), null, 2);
  } catch {
    return text;
  }
}

export interface Answer {
  outcome: string;
  body?: string;
}

export async function send({ method, address, body, apiKey }: Call): Promise<Answer> {
  if (/[^!-~]/u.test(apiKey)) return { outcome: 'Not sent: an API key holds no spaces or special letters.' };
  try {
    const response = await fetch(address, {
      method,
      body,
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(apiKey && { authorization: `Bearer ${apiKey}` }),
      },
      credentials: apiKey ? 'omit' : 'same-origin',
      redirect: 'manual',
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.type === 'opaqueredirect') return { outcome: 'The server answered with a redirect.' };
    return { outcome: `Status ${response.status}`, body: tidy(await readStart(response)) };
  } catch {
    return { outcome: 'No answer came. Check your connection, and try again.' };
  }
}
