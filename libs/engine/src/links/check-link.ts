import type { Finding } from '../signals/signal.ts';
import { otherScheme, parseAddress, type Address } from './address.ts';
import type { Brand } from './brands/brand.ts';
import { findDisguises, findMismatch } from './checks/disguises.ts';
import { inspectAddress, type Inspection } from './checks/inspect-address.ts';
import { WrittenLink } from './checks/written-link.ts';
import { findWrittenLinks } from './finding/written-links.ts';
import type { FoundLink } from './found-link.ts';
import { linkLogOdds } from './link-log-odds.ts';
import { lookUpAddress } from './model/domain-table.ts';
import type { LinkModel } from './model/link-model.ts';
import { askModel, weighIn } from './model/weigh-in.ts';
import type { LinkSignalId } from './signals.ts';
import { findOnward, followWrappers } from './unwrap.ts';

export interface LinkCheck {
  findings: Finding<LinkSignalId>[];
  /** Where the link really leads, after any wrappers. */
  host?: string;
  /** The registrable domain; on a shared host, the tenant's. */
  domain?: string;
  /** That address, and any other that it may send the reader on to. */
  addresses?: Address[];
  /** Never set for what users publish on a brand's service. */
  officialBrand?: Brand;
  imitatedBrand?: Brand;
  shortener: boolean;
  /** A free host, a form, a shared file, a profile or a chat. */
  userContent: boolean;
  institution: boolean;
  popular: boolean;
  /** What the model adds to the findings' weights. */
  modelLogOdds: number;
}

const CODE_SCHEMES = [
  'javascript',
  'vbscript',
  'data',
  'blob',
  'search-ms',
  'ms-msdt',
  'ms-appinstaller',
  'itms-services',
];

function withoutAddress(finding: Finding<LinkSignalId>): LinkCheck {
  return {
    findings: [finding],
    shortener: false,
    userContent: false,
    institution: false,
    popular: false,
    modelLogOdds: 0,
  };
}

function toCheck(
  { address, hosting, popular, imitatedBrand }: Inspection,
  findings: Finding<LinkSignalId>[],
  modelLogOdds: number,
): LinkCheck {
  return {
    findings,
    host: address.host,
    domain: address.domain,
    addresses: [address],
    officialBrand: hosting.kind === 'official' ? hosting.brand : undefined,
    imitatedBrand,
    shortener: hosting.kind === 'shortener',
    userContent: ['user_page', 'tenant', 'temporary', 'ipfs'].includes(hosting.kind),
    institution: hosting.kind === 'institution',
    popular,
    modelLogOdds,
  };
}

/** What is no web address may hold one, as `view-source:https://…` and a link with stray words around it do. */
function checkWithin(link: FoundLink, scheme: string | undefined, model: LinkModel | undefined): LinkCheck {
  const [inner] = findWrittenLinks(link.raw, link.span.start);
  const check = inner && inner.raw !== link.raw ? checkLink(inner, model) : undefined;
  if (check && linkLogOdds(check) >= 0) return check;
  const { span } = link;
  return withoutAddress(scheme ? { id: 'link.not_web', span, values: { scheme } } : { id: 'link.unreadable', span });
}

/** Judges a link by its address alone: nothing is opened. */
export function checkLink(link: FoundLink, model?: LinkModel): LinkCheck {
  const written = new WrittenLink(link);
  const scheme = otherScheme(written.text);
  if (scheme && CODE_SCHEMES.includes(scheme)) {
    return withoutAddress({ id: 'link.runs_code', span: link.span, values: { scheme } });
  }
  const first = scheme ? undefined : parseAddress(written.text);
  if (!first) return checkWithin(link, scheme, model);

  const disguises = findDisguises(link, written, first);
  const judge = (address: Address): LinkCheck => {
    const inspection = inspectAddress(address, model ? lookUpAddress(model.domains, address) : 0);
    const carried = address === first ? undefined : address.host;
    const findings = [...disguises, ...inspection.clues.map((clue) => written.place(clue, carried))];
    const mismatch = findMismatch(link, inspection);
    if (mismatch) findings.push(mismatch);
    if (carried) {
      const values = { wrapper: first.unicodeHost, host: address.unicodeHost };
      findings.push(written.place({ id: 'link.forwards', values }));
    }

    const learned = model && askModel(model, inspection);
    if (learned === undefined) return toCheck(inspection, findings, 0);
    const logOdds = weighIn(learned, findings);
    if (learned >= 0) findings.push({ id: 'link.resembles_scams', span: link.span });
    return toCheck(inspection, findings, logOdds - linkLogOdds({ findings, modelLogOdds: 0 }));
  };

  const destination = followWrappers(first);
  const check = judge(destination);
  const onward = findOnward(destination);
  if (!onward) return check;
  // The reader may never reach the onward address, so it decides only when it is flagged and worse.
  const onwardCheck = judge(followWrappers(onward));
  const worse = linkLogOdds(onwardCheck) > Math.max(0, linkLogOdds(check)) ? onwardCheck : check;
  return { ...worse, addresses: [destination, ...(onwardCheck.addresses ?? [])] };
}
