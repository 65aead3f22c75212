import { decodePercent, type Address } from '../links/address.ts';
import { wordSet } from '../links/word-set.ts';

const LONGEST_VALUE = 500;
const MOST_PARENTS = 4;
const MOST_FOLDERS = 5;

/** Parts of a path that belong to a shared service, and name none of its users' pages. */
const SERVICE_FOLDERS = wordSet(`
  forms form file files document spreadsheets presentation drawings drive folders view viewform edit preview open uc
  download downloads macros exec site sites page pages responsepage.aspx watch shorts embed channel invite joinchat
  groups people profile profile.php story.php permalink.php share sharer marketplace item in company pub user users
  search home index.html index.php scl fi fo sh id ti to design shard paypalme iclouddrive attachments raw ipfs ipns
  send join redirect redir url link click track ls wf amp v0 photo photo.php playlist view.aspx
`);

/** Under a plain word such as `/photo.php` or `/watch`, these say which page is meant. */
const NAMING_PARAMETER = /^(?:id|fbid|story_fbid|resid|v|list)=./u;

/** How lists name an address: in lower case, without its scheme, port, fragment or closing slash. */
export function valueOf({ host, path }: Pick<Address, 'host' | 'path'>): string {
  if (path === '') return host;
  const [, folders = '', query = ''] = /^([^?#]*)(\?[^#]+)?/u.exec(path.slice(0, 4 * LONGEST_VALUE)) ?? [];
  const plain = decodePercent(folders)
    .toLowerCase()
    .replace(/\/{2,}/gu, '/')
    .replace(/\/$/u, '');
  const escaped = plain.replace(/[^!-~]+|[?#]/gu, (odd) => encodeURIComponent(odd.replace(/\p{Cs}/gu, '')));
  return (host + (escaped || (query && '/')) + query.replace(/[^!-~]/gu, '')).toLowerCase().slice(0, LONGEST_VALUE);
}

export const hostOf = (value: string): string => value.split('/', 1).join();
export const withoutQuery = (value: string): string => value.replace(/\/?\?.*/u, '');

/** Without the parts of its query that differ from reader to reader. */
export function pageOf(value: string): string {
  const path = withoutQuery(value);
  const [, query = ''] = /\?(.*)/u.exec(value) ?? [];
  const naming = query.split('&').filter((parameter) => NAMING_PARAMETER.test(parameter));
  return naming.length > 0 && /\/[a-z.]+$/u.test(path) ? `${path}?${naming.join('&')}` : path;
}

/** Whether it names one page or one user, and not a whole part of a service. */
export function isSpecific(value: string): boolean {
  const folders = value.split('/').slice(1);
  return value.includes('?') || folders.some((folder) => folder.length > 1 && !SERVICE_FOLDERS.has(folder));
}

/** Every value that, if listed, covers this one: its host's parents as far as `domain`, with its path's beginnings. */
export function expressionsOf(value: string, domain: string): string[] {
  const host = hostOf(value);
  const hosts = [host];
  for (let parent = domain; parent.length < host.length && hosts.length <= MOST_PARENTS;) {
    hosts.push(parent);
    parent = host.slice(host.lastIndexOf('.', host.length - parent.length - 2) + 1);
  }
  if (value === host) return hosts;
  const path = withoutQuery(value).slice(host.length);
  const paths = new Set(['', path, pageOf(value).slice(host.length), value.slice(host.length)]);
  for (let end = path.indexOf('/', 1), count = 0; end > 0 && count < MOST_FOLDERS; count++) {
    paths.add(path.slice(0, end));
    end = path.indexOf('/', end + 1);
  }
  return hosts.flatMap((name) => [...paths].map((ending) => name + ending));
}
