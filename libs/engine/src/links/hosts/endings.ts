import { getPublicSuffix, parse } from 'tldts';
import { wordSet } from '../word-set.ts';
import { findParent } from './find-parent.ts';

/** Endings that are very cheap or free, and that abuse reports list far more often than their size explains. */
const RISKY_ENDINGS = wordSet(`
  top xyz icu cfd sbs cyou bond buzz rest click monster quest lol vip win loan bid gq ml cf tk ga pw su xin cc
  shop online site live store fun autos boats beauty hair skin makeup mom pics lat homes motorcycles yachts baby
  help support cam surf wang ren qpon gift gifts zip mov work ink asia cv men date racing review stream download
  my.id biz.id web.id
`);

const INSTITUTION_ENDING =
  /(?:^|\.)(?:gov|edu|mil|int|((?:gov|gob|gouv|govt|go|gv|gub|gc|mil|lg|nic|jus|leg|edu|ac|sch|nhs|police|bank)\.[a-z]{2}))$/;
/** These look reserved, but anyone can register under them. */
const OPEN_TO_ALL = wordSet('edu.pl edu.rs edu.vn edu.kg edu.gr edu.mn edu.ge ac.cn go.it');
const GOVERNMENT_DOMAINS = wordSet(`
  europa.eu admin.ch bund.de canada.ca gouv.qc.ca overheid.nl rijksoverheid.nl belgium.be fgov.be public.lu gov.ru
  gov.scot gov.wales parliament.uk gouv.fr
`);

export const endingOf = (host: string): string => host.slice(host.lastIndexOf('.') + 1);

export const isRiskyEnding = (suffix: string): boolean => RISKY_ENDINGS.has(suffix);

export const isRealEnding = (ending: string): boolean =>
  parse(`a.${ending}`, { extractHostname: false }).isIcann === true;

/** Whether only governments, schools or licensed banks can hold a name like this one. */
export function isInstitution(host: string): boolean {
  if (findParent(host, GOVERNMENT_DOMAINS)) return true;
  const match = INSTITUTION_ENDING.exec(host);
  if (!match) return false;
  const secondLevel = match[1];
  if (secondLevel === undefined) return true;
  return !OPEN_TO_ALL.has(secondLevel) && getPublicSuffix(`a.${secondLevel}`) === secondLevel;
}
