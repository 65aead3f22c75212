/** A page as a crawler gets it, in English. Its texts may hold `{{product}}` and `{{origin}}`. */
export interface PublicPage {
  path: string;
  title: string;
  description: string;
  html: string;
}

/** What the web app's build tells the gateway, in pages.json. */
export interface PageIndex {
  /** The router's paths, with `:name` and `:name?` for the parts that vary. */
  routes: string[];
  pages: PublicPage[];
}

/** `/scamsieve-pro` on a site named Fraud Watch is also `/fraud-watch-pro`. */
export function brandedPath(path: string, name: string): string {
  const words = name
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words ? path.replace('scamsieve', words.join('-')) : path;
}
