import { listen } from './extension.ts';

/** All of these are made up, and lead to a server of the test's. */
export const HOSTS = {
  imitation: 'paypal-account-verify-7q.top',
  otherImitation: 'netflix-billing-update-7q.top',
  doubtful: 'secure-verify-account-7q.top',
  listed: 'quiet-meadow-7q.org',
  unseen: 'hillside-bakery-7q.org',
  plain: 'lantern-ferry-7q.org',
};
export const at = (name: keyof typeof HOSTS, path = '/login') => `http://${HOSTS[name]}${path}`;

export const WARNING = 'This site is probably a scam';

const PAGE = `<!doctype html><title>A page</title><h1>The page itself</h1>
  <input type="password" aria-label="Password">
  <a href="${at('imitation')}">Imitation</a> <a href="${at('listed')}">Listed</a> <a href="https://www.paypal.com/">Genuine</a>
  <iframe srcdoc="<a href='${at('imitation')}'>In a mail</a>"></iframe>`;

/** What a page does against the extension, by its path. */
const SCRIPTS = {
  '/restless': "setInterval(() => history.replaceState(0, '', '/' + Math.random()), 2)",
  '/disguised': "history.replaceState(0, '', '/')",
  '/tidy': "setInterval(() => document.querySelector('html > div')?.remove(), 10)",
  '/clinging': 'onbeforeunload = (event) => event.preventDefault()',
  '/stalling': `new Image().src = '/never';
    (function clearTimers() {
      for (let id = setTimeout(() => {}); id > 0; id--) clearTimeout(id);
      requestAnimationFrame(clearTimers);
    })()`,
};

export const startSites = () =>
  listen(({ url = '' }, response) => {
    if (url === '/never') return;
    const script = SCRIPTS[new URL(url, at('plain')).pathname] ?? '';
    response.writeHead(200, { 'content-type': 'text/html' }).end(`${PAGE}<script>${script}</script>`);
  });
