import { checkBrowserAge } from './browser-age.ts';
import { checkProxy, checkSweeping } from './extension.ts';
import { checkClock } from './page.ts';

test.each([
  ['Chrome/154.0.0.0 Safari/537.36', 'safe'],
  ['Chrome/140.0.0.0 Safari/537.36 Edg/140.0.0.0', 'warning'],
  ['Gecko/20100101 Firefox/140.0', 'safe'],
  ['Gecko/20100101 Firefox/141.0', 'warning'],
  ['Gecko/20100101 Firefox/128.0', 'warning'],
  ['Version/18.6 Mobile/15E148 Safari/604.1', 'safe'],
  ['Version/17.6 Safari/605.1.15', 'warning'],
  ['Lynx/2.9', 'unchecked'],
])('in August 2026, %s is %s', (userAgent, status) => {
  expect(checkBrowserAge(userAgent, Date.parse('2026-08-01')).status).toBe(status);
});

const extension = (name, parts) => ({ id: name, name, enabled: true, permissions: [], hosts: [], ...parts });

test('only running extensions that reach every site are named', () => {
  const extensions = [
    extension('All', { hosts: ['<all_urls>'] }),
    extension('Debugger', { permissions: ['debugger'] }),
    extension('Off', { hosts: ['https://*/*'], enabled: false }),
    extension('One site', { hosts: ['https://*.example.org/*'] }),
  ];
  expect(checkSweeping(extensions)).toEqual({ status: 'warning', names: ['All', 'Debugger'] });
});

test('a proxy that cannot be seen is not checked, and never reported as absent', () => {
  expect(checkProxy({ extensions: [] })).toEqual({ status: 'unchecked', why: 'notFromHere' });
  expect(checkProxy('declined')).toEqual({ status: 'unchecked', why: 'declined' });
  expect(checkProxy({ usesProxy: false })).toEqual({ status: 'safe' });
  expect(checkProxy({ extensions: [extension('VPN', { permissions: ['proxy'] })] }).names).toEqual(['VPN']);
});

test('a clock may be a little off, either way', () => {
  expect([-301_000, 299_000].map((error) => checkClock(error).status)).toEqual(['warning', 'safe']);
});
