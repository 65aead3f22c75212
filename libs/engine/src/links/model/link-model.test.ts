import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { readModelFile } from '../../testing/model-files.ts';
import { parseAddress } from '../address.ts';
import { inspectAddress } from '../checks/inspect-address.ts';
import { hostileText, SEEDED } from '../testing/hostile-text.ts';
import { judge } from '../testing/judge.ts';
import { buildDomainTable, LISTED, lookUpAddress } from './domain-table.ts';
import { extractFeatures } from './features.ts';
import { LINK_MODEL_FILE, parseLinkModel, predict } from './link-model.ts';

const bytes = await readModelFile(LINK_MODEL_FILE);
const model = parseLinkModel(bytes);
const trainingScores = JSON.parse(readFileSync(new URL('../testing/training-scores.json', import.meta.url), 'utf8'));

describe('the model file', () => {
  test.each(Object.entries(trainingScores))('gives %s the score that training gave it', (link, score) => {
    const address = parseAddress(link);
    const inspection = inspectAddress(address, lookUpAddress(model.domains, address));
    expect(predict(model, extractFeatures(inspection))).toBeCloseTo(score, 4);
  });

  test('is at most 6 MB', () => {
    expect(bytes.length).toBeLessThanOrEqual(6e6);
  });

  test.each([
    ['empty', new Uint8Array()],
    ['cut short', bytes.subarray(0, bytes.length / 2)],
    ['a web page', new TextEncoder().encode('<!doctype html>\n<p>Not found</p>')],
  ])('is refused when it is %s', (_, damaged) => {
    expect(() => parseLinkModel(damaged)).toThrow('links.bin is damaged');
  });
});

test('the domain table knows its own domains and no others', () => {
  const table = buildDomainTable(
    new Map([
      ['a.com', LISTED.top50k],
      ['forms.a.com', LISTED.open],
    ]),
  );
  const flags = (link) => lookUpAddress(table, parseAddress(link));
  expect(['x.a.com', 'forms.a.com', 'b.com'].map(flags)).toEqual([LISTED.top50k, LISTED.top50k | LISTED.open, 0]);
});

describe('verdicts with the model', () => {
  test.each([
    'https://en.wikipedia.org/wiki/Phishing',
    'https://login.salesforce.com/secur/forgotpassword.jsp',
    'https://secure.harbourbakery.co.uk/account/login',
    'https://anna-lindqvist.vercel.app',
    'https://rahulverma.github.io/portfolio',
    'https://www.bücherstube-lindau.de',
    'https://docs.google.com/forms/d/e/1FAIpQLSe4k4k4k4k4k4k/viewform',
    'https://bit.ly/4kQz9x',
  ])('%s is low', (link) => {
    expect(judge(link, model).level).toBe('low');
  });

  test.each([
    'https://kq7x.wbzrtq.cn/jp',
    'https://sso--wallet-4k.webflow.io',
    'https://amende-paiement-4k.com',
    'https://arnazon.com',
  ])('%s is flagged', (link) => {
    expect(judge(link, model).level).not.toBe('low');
  });

  test.each(['https://paypall.com', 'https://coinbase4k.com', 'https://netflix-4k.vercel.app'])(
    'the similar name of %s does not make it high',
    (link) => {
      expect(judge(link, model).level).not.toBe('high');
    },
  );

  test('says when it is the model that objects', () => {
    expect(judge('kq7x.wbzrtq.cn/jp', model).ids).toContain('link.resembles_scams');
    expect(judge('harbourbakery.co.uk', model).ids).not.toContain('link.resembles_scams');
  });

  test('a well-known site reassures, but not on behalf of its tenants', () => {
    expect(judge('wordpress.org', model).ids).toContain('link.popular');
    expect(judge('id-4k.wordpress.com', model).ids).not.toContain('link.popular');
  });

  test('a harmless path does not clear a forged host', () => {
    expect(judge('https://pаypal.com/blog/2026/how-to-bake-bread', model).level).toBe('high');
  });

  test('scheme, www, letter case and a closing slash change nothing', () => {
    const link = fc.stringMatching(
      /^([a-v]{1,8}\.)?[a-v][a-z0-9]{2,12}\.(com|top|de|vercel\.app)(\/[a-z0-9]{1,9}){0,2}$/,
    );
    const property = fc.property(link, (bare) => {
      for (const variant of [`http://${bare}`, `https://www.${bare}/`, bare.toUpperCase()]) {
        expect(judge(variant, model).logOdds).toBe(judge(bare, model).logOdds);
      }
    });
    fc.assert(property, SEEDED);
  });

  test('any text gets a score', () => {
    fc.assert(
      fc.property(hostileText, (content) => Number.isFinite(judge(content, model).logOdds)),
      SEEDED,
    );
  });
});
