import { brandedPath, type PageIndex, type PublicPage } from '@scamsieve/contracts/site/pages';
import escape from 'escape-html';

export interface Visit {
  /** The site's name. */
  name: string;
  origin: string;
}

/** As the app's router does, ignores case and slashes at the end. */
function fits(route: string, path: string): boolean {
  const [wanted, given] = [route.split('/').slice(1), path.toLowerCase().split('/').slice(1)];
  while (given.at(-1) === '') given.pop();
  return (
    given.length <= wanted.length &&
    wanted.every((part, at) => (part.startsWith(':') ? given[at] || part.endsWith('?') : part === (given[at] ?? '')))
  );
}

// Functions, because `$` has a meaning in a replacement string.
const withHead = (html: string, tags: string): string => html.replace('</head>', () => `${tags}</head>`);
const withTitle = (html: string, title: string): string =>
  html.replace(/<title>[^<]*/u, () => `<title>${escape(title)}`);

export const propertyTags = (tags: Record<string, string>): string =>
  Object.entries(tags)
    .map(([property, text]) => `<meta property="${property}" content="${escape(text)}" />`)
    .join('');

/** The pages of one build of the web app, as HTML that says something before any script has run. */
export class Pages {
  constructor(
    private readonly template: string,
    private readonly index: PageIndex,
  ) {}

  addresses({ name, origin }: Visit): string[] {
    return this.index.pages.map(({ path }) => origin + encodeURI(brandedPath(path, name)));
  }

  /** The app alone, which search engines are to leave out. */
  unlisted(title: string, tags = ''): string {
    return withHead(withTitle(this.template, title), `<meta name="robots" content="noindex" />${tags}`);
  }

  render(path: string, visit: Visit): { status: number; html: string } {
    const isHere = (route: string): boolean => fits(route, path) || fits(brandedPath(route, visit.name), path);
    const page = this.index.pages.find((one) => isHere(one.path));
    if (page) return { status: 200, html: this.listed(page, visit) };
    if (this.index.routes.some(isHere)) return { status: 200, html: this.unlisted(visit.name) };
    const title = '404 Page Not Found';
    return { status: 404, html: this.withContent(this.unlisted(title), `<h1>${title}</h1>`, visit) };
  }

  private listed(page: PublicPage, visit: Visit): string {
    const { name, origin } = visit;
    const named = (text: string): string => text.replaceAll('{{product}}', () => name);
    const title = named(page.title.includes('{{product}}') ? page.title : `${page.title} · {{product}}`);
    const description = named(page.description);
    const address = origin + encodeURI(brandedPath(page.path, name));
    const tags = propertyTags({
      'og:type': 'website',
      'og:site_name': name,
      'og:title': title,
      'og:description': description,
      'og:url': address,
    });
    const head = withHead(withTitle(this.template, title), `<link rel="canonical" href="${escape(address)}" />${tags}`);
    const described = head.replace(/(?<=name="description"\s+content=")[^"]*/u, () => escape(description));
    return this.withContent(described, page.html, visit);
  }

  /** The app's style sheet hides it where scripts run, and the app then takes its place. */
  private withContent(html: string, content: string, { name, origin }: Visit): string {
    const links = this.index.pages.map(
      ({ path, title }) => `<li><a href="${encodeURI(brandedPath(path, name))}">${escape(title)}</a></li>`,
    );
    const plain = `<div class="plain-page"><main>${content}</main><nav><ul>${links.join('')}</ul></nav></div>`.replace(
      /\{\{(product|origin)\}\}/gu,
      (_, key) => escape(key === 'product' ? name : origin),
    );
    return html.replace('<div id="root">', () => `<div id="root">${plain}`);
  }
}
