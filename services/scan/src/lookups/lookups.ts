import { defang } from '@scamsieve/contracts/lists/listings';
import type { Engine } from '@scamsieve/engine/engine';
import { splitHost } from '@scamsieve/engine/links/hosts/split-host';
import { refang } from '@scamsieve/engine/links/refang';
import { readDestination } from '@scamsieve/engine/lists/listable';
import type { OutsideFacts } from '@scamsieve/engine/lists/outside-facts';
import type { Subject } from '@scamsieve/engine/lists/subjects';
import { hostOf } from '@scamsieve/engine/lists/values';
import type { Assessment } from '@scamsieve/engine/verdict/assessment';
import { LRUCache } from 'lru-cache';
import type { ScanSettings } from '../settings.ts';
import { findRegistration } from './domain-age.ts';
import { GuardedHttp } from './guarded-http.ts';
import { followShortLink } from './short-links.ts';

const MOST_PER_SCAN = 3;
const MOST_AT_ONCE = 32;
const NEW_FOR_MS = 30 * 86_400_000;
const KEEP_MS = { answer: 3_600_000, failure: 60_000 };

type Settings = Pick<ScanSettings, 'FOLLOW_SHORT_LINKS' | 'RDAP_URL' | 'LOOKUP_TIME_LIMIT_MS'>;
type Task = (signal: AbortSignal) => Promise<string | undefined>;

function hasRegistry({ domain, standing }: Subject): boolean {
  if (!domain || standing !== 'unknown') return false;
  return !splitHost(domain).isIp;
}

/** A value is in lower case and has no scheme or port, so the address to ask is read from the text again. */
function addressOf(content: string, { span }: Subject): string {
  const written = content.slice(span.start, span.end);
  const address = readDestination(written);
  if (!address) return '';
  const scheme = /^http:/iu.test(refang(written).text) ? 'http' : 'https';
  return `${scheme}://${address.host}${address.port && `:${address.port}`}${address.path}`;
}

/** Asks others about a scan's links, if the operator allows it. What is off, slow or failing is named as not checked. */
export class Lookups {
  private readonly answers = new LRUCache<string, Promise<string | undefined>>({ max: 10_000, ttl: KEEP_MS.answer });
  private underWay = 0;

  constructor(
    private readonly engine: Engine,
    private readonly settings: Settings,
    private readonly http = new GuardedHttp(),
  ) {}

  async factsFor(content: string, { subjects }: Assessment): Promise<OutsideFacts> {
    const facts: OutsideFacts = { findings: [], destinations: [], unchecked: [] };
    const until = Date.now() + this.settings.LOOKUP_TIME_LIMIT_MS;
    const short = subjects.filter(({ standing }) => standing === 'short');
    if (this.settings.FOLLOW_SHORT_LINKS) {
      await Promise.all(short.slice(0, MOST_PER_SCAN).map((subject) => this.follow(content, subject, until, facts)));
    }
    if (facts.destinations.length < short.length) facts.unchecked.push('short_link');

    const registered = [...subjects, ...reachedBy(facts)].filter(hasRegistry);
    const asked = this.settings.RDAP_URL ? registered.slice(0, MOST_PER_SCAN) : [];
    const dated = await Promise.all(asked.map((subject) => this.date(subject, until, facts)));
    if (dated.filter(Boolean).length < registered.length) facts.unchecked.push('domain_age');
    return facts;
  }

  private async follow(content: string, subject: Subject, until: number, facts: OutsideFacts): Promise<void> {
    const assess = (link: string): Assessment => this.engine.assess({ content: link, contentType: 'link' });
    const isShort = (link: string): boolean => assess(link).subjects[0]?.standing === 'short';
    const link = addressOf(content, subject);
    // The short link may be one that this address only carries.
    if (!isShort(link)) return;
    const destination = await this.ask(link, until, (signal) => followShortLink(this.http, link, isShort, signal));
    if (!destination) return;
    const { span } = subject;
    const assessment = assess(destination);
    facts.destinations.push({ span, assessment });
    const [reached] = assessment.subjects;
    if (reached) facts.findings.push({ id: 'lookup.leads_to', span, values: { host: defang(hostOf(reached.value)) } });
  }

  private async date({ domain = '', span }: Subject, until: number, facts: OutsideFacts): Promise<boolean> {
    const service = this.settings.RDAP_URL ?? '';
    const registered = await this.ask(domain, until, (signal) => findRegistration(this.http, service, domain, signal));
    if (registered && Date.now() - Date.parse(registered) < NEW_FOR_MS) {
      facts.findings.push({ id: 'lookup.new_domain', span, values: { domain: defang(domain) } });
    }
    return registered !== undefined;
  }

  /** Nothing queues: past the limit, a scan goes without the answer. */
  private async ask(key: string, until: number, task: Task): Promise<string | undefined> {
    const known = this.answers.get(key);
    if (known) return known;
    if (this.underWay >= MOST_AT_ONCE || until <= Date.now()) return undefined;
    this.underWay++;
    const asking = task(AbortSignal.timeout(Math.max(1, until - Date.now()))).catch(() => undefined);
    this.answers.set(key, asking);
    const answer = await asking;
    this.underWay--;
    if (!answer) this.answers.set(key, Promise.resolve(undefined), { ttl: KEEP_MS.failure });
    return answer;
  }
}

/** The links that short ones lead to, each in the place of its short one. */
export const reachedBy = ({ destinations }: OutsideFacts): Subject[] =>
  destinations.flatMap(({ span, assessment }) => assessment.subjects.map((subject) => ({ ...subject, span })));
