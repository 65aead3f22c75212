import { signalOf } from '@scamsieve/contracts/lists/standing';
import type { LinkCheck } from '@scamsieve/engine/links/check-link';
import { LINK_MODEL_FILE, parseLinkModel, type LinkModel } from '@scamsieve/engine/links/model/link-model';
import { LINK_SIGNALS } from '@scamsieve/engine/links/signals';
import type { ListSignalId } from '@scamsieve/engine/lists/signals';
import type { Finding } from '@scamsieve/engine/signals/signal';
import { translatorFor } from '@scamsieve/engine/texts/translator';
import { readModelFile } from '../model-files.ts';
import { isPublicPage } from '../policy/addresses.ts';
import { checkAnchor, checkPage, levelOf, type Level } from '../policy/policy.ts';
import { scopeOf } from '../policy/scope.ts';
import { language, t } from '../texts.ts';
import { standingsOf, type Standing } from './lists.ts';
import { passed, trusted } from './stored.ts';

export interface Judgement {
  url: string;
  /** Where it leads, which for a redirector is another host than its own. */
  host: string;
  level: Level;
  reasons: string[];
  /** What trusting it would cover: its host, or on a host that many share, the page. */
  site: string;
  /** The reader has chosen to go on to it. */
  isPassed: boolean;
  /** The entry by which the reader trusts it. */
  trustedAs?: string;
  imitated?: { name: string; domain: string };
}

let model: Promise<LinkModel> | undefined;
const linkModel = (): Promise<LinkModel> => (model ??= readModelFile(LINK_MODEL_FILE).then(parseLinkModel));

export const listFindingsOf = ({ against }: Standing): Finding<ListSignalId>[] =>
  [...new Map(against.map((listing) => [signalOf(listing), listing]))].map(([id, { value, feedName }]) => ({
    id,
    values: { value, feed: feedName ?? '' },
  }));

function levelWith(own: Level, standing: Standing | undefined): Level {
  if (standing?.against.length) return 'warning';
  if (standing?.cleared) return 'none';
  return own === 'none' && standing?.isInDoubt ? 'notice' : own;
}

function reasonsFor({ findings }: LinkCheck, standing: Standing | undefined): string[] {
  const own = findings
    .filter(({ id }) => LINK_SIGNALS[id].tone === 'warning')
    .sort((a, b) => LINK_SIGNALS[b.id].weight - LINK_SIGNALS[a.id].weight);
  const all = [...(standing ? listFindingsOf(standing) : []), ...own];
  const said = all.map(({ id, values }) => translatorFor(language()).say(id, values));
  return standing?.isInDoubt ? [t('inDoubt'), ...said] : said;
}

async function judge(checks: LinkCheck[]): Promise<Omit<Judgement, 'url'>[]> {
  const [trustedSites, passedSites] = await Promise.all([trusted.read(), passed.read()]);
  const cases = checks.map((check) => {
    const { covers, site, trustedBy } = scopeOf(check);
    const trustedAs = trustedBy.find((value) => trustedSites.includes(value));
    return { check, site, trustedAs, covers: trustedAs ? [] : covers, isSuspect: levelOf(check) !== 'none' };
  });
  const standings = await standingsOf(cases);
  return cases.map(({ check, site, trustedAs }, index) => {
    const standing = standings?.[index];
    const level = trustedAs ? 'none' : levelWith(levelOf(check), standing);
    const [name, domain] = [check.imitatedBrand?.name, check.imitatedBrand?.domains[0]];
    const official = check.findings.find(({ values }) => values?.official)?.values?.official ?? domain;
    return {
      host: check.host ?? '',
      level,
      reasons: level === 'none' ? [] : reasonsFor(check, standing),
      site,
      isPassed: passedSites.includes(site),
      trustedAs,
      imitated: name && official ? { name, domain: official } : undefined,
    };
  });
}

/** Undefined for a page that is left alone. */
export async function judgePage(url: string | undefined): Promise<Judgement | undefined> {
  if (!isPublicPage(url)) return undefined;
  const [judgement] = await judge([checkPage(url, await linkModel())]);
  return judgement && { ...judgement, url };
}

/** Whether each of a page's links is to be marked. */
export async function judgeLinks(links: { url: string; text: string }[]): Promise<boolean[]> {
  const loaded = await linkModel();
  const wanted = links.filter(({ url }) => isPublicPage(url));
  const judged = await judge(wanted.map(({ url, text }) => checkAnchor(url, text, loaded)));
  const marked = new Set(wanted.filter((_, index) => judged[index]?.level !== 'none'));
  return links.map((link) => marked.has(link));
}
