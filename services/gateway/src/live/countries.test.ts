import { Countries } from './countries.ts';

const direct = (ip, headers = {}) => ({ ip, ips: [ip], headers });
const proxied = (ip, headers = {}) => ({ ip, ips: ['10.0.0.1', ip], headers });
// The registry for Europe's own network. It is only looked up in the bundled file.
const DUTCH = '193.0.6.139';

test.each([
  [DUTCH, 'NL'],
  [`::ffff:${DUTCH}`, 'NL'],
  [`${DUTCH}:4711`, 'NL'],
  ['[2001:67c:2e8::1]:4711', 'NL'],
  ['127.0.0.1', undefined],
  ['192.168.1.4', undefined],
  ['2001:db8::1', undefined],
  ['fe80::1%eth0', undefined],
  ['unknown', undefined],
  [undefined, undefined],
])('%s is in %s', async (address, country) => {
  expect((await Countries.open({})).of(direct(address))).toBe(country);
});

test("the header counts only when the operator names it, from a trusted proxy, and when it holds a country's code", async () => {
  const countries = await Countries.open({ COUNTRY_HEADER: 'CF-IPCountry' });
  const told = (country) => ({ 'cf-ipcountry': country });
  expect(countries.of(proxied(DUTCH, told('jp')))).toBe('JP');
  expect(countries.of(proxied(DUTCH))).toBe('NL');
  expect(countries.of(direct(DUTCH, told('JP')))).toBe('NL');
  expect((await Countries.open({})).of(proxied(DUTCH, told('JP')))).toBe('NL');
  for (const junk of ['XX', 'T1', '<b>', 'JPN']) expect(countries.of(proxied(DUTCH, told(junk)))).toBeUndefined();
});

test.each(['missing.mmdb', import.meta.filename])('a database that cannot be read stops the start', async (path) => {
  await expect(Countries.open({ COUNTRY_DATABASE: path })).rejects.toThrow(
    'COUNTRY_DATABASE must be a readable .mmdb file',
  );
});
