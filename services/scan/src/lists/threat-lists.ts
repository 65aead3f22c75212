import { isListedNumber } from '@scamsieve/contracts/lists/listings';
import { standingOf } from '@scamsieve/contracts/lists/standing';
import { SCAM_KINDS } from '@scamsieve/contracts/scan/vocabulary';
import { gramsOf } from '@scamsieve/engine/lists/fingerprint';
import { asksForHarm, type OutsideFacts } from '@scamsieve/engine/lists/outside-facts';
import type { Subject } from '@scamsieve/engine/lists/subjects';
import { expressionsOf } from '@scamsieve/engine/lists/values';
import type { Assessment } from '@scamsieve/engine/verdict/assessment';
import { Batcher } from '@scamsieve/platform/batcher';
import type { Sql } from '@scamsieve/platform/database/database';
import type { ListCopy, ListedText } from './list-copy.ts';
import { findListings, type Listing } from './listing-rows.ts';
import { findingsOf, type Standing } from './standing.ts';

const MOST_SHOWN = 3;

export type Judged = Subject & Standing;

/** Every value that, if listed, covers it. */
export const coversOf = ({ value, domain }: Subject): string[] => (domain ? expressionsOf(value, domain) : [value]);

/** Applies the lists to a scan. They are no part of a cached verdict, so a new listing counts at once. */
export class ThreatLists {
  private readonly queries = new Batcher<string[], Listing[]>(
    async (asked) => {
      const found = await findListings(this.sql, asked.flat());
      return asked.map((values) => {
        const wanted = new Set(values);
        return found.filter(({ value }) => wanted.has(value));
      });
    },
    { max: 2000, weigh: (values) => values.length },
  );

  constructor(
    private readonly sql: Sql,
    private readonly copy: ListCopy,
  ) {}

  async judge(subjects: Subject[]): Promise<Judged[]> {
    const covers = subjects.map((subject) => coversOf(subject).filter((value) => this.copy.mayHave(value)));
    const wanted = covers.flat();
    const found = wanted.length > 0 ? await this.queries.add(wanted) : [];
    return subjects.map((subject, index) => ({
      ...subject,
      ...standingOf(found.filter(({ value }) => covers[index]?.includes(value))),
    }));
  }

  /** `reached` is what the scan's short links lead to. */
  async factsFor(
    content: string,
    assessment: Assessment,
    reached: Subject[],
  ): Promise<Omit<OutsideFacts, 'destinations'>> {
    const judged = await this.judge([...assessment.subjects, ...reached]);
    const isMessage = assessment.contentType === 'message';
    if (!isMessage && judged.length > 0 && judged.every(({ allowed }) => allowed)) {
      return { findings: [{ id: 'list.allowed' }], unchecked: [] };
    }
    // Complaints are the weakest, and must not crowd out the rest.
    const findings = judged.flatMap((subject) => findingsOf(subject, subject.span));
    findings.sort((a, b) => Number(a.id === 'list.complaints') - Number(b.id === 'list.complaints')).splice(MOST_SHOWN);
    const text = isMessage ? this.findText(content, assessment, judged) : undefined;
    if (text) findings.push({ id: 'list.campaign' });
    const named = text?.scamKind ?? judged.flatMap(({ against }) => against).find(({ scamKind }) => scamKind)?.scamKind;
    return {
      findings,
      kind: SCAM_KINDS.find((kind) => kind === named),
      unchecked: judged.length > 0 && !this.copy.hasFeeds ? ['threat_feeds'] : [],
    };
  }

  /** Scams copy real notices, so the wording counts only beside an unofficial link or number, or a harmful request. */
  private findText(content: string, assessment: Assessment, judged: Judged[]): ListedText | undefined {
    if (this.copy.texts.entries.length === 0) return undefined;
    const unofficial = judged.filter(({ standing, cleared }) => standing !== 'known' && !cleared);
    const isDamning = asksForHarm(assessment) || unofficial.some(({ value }) => !isListedNumber(value));
    if (!isDamning && unofficial.length === 0) return undefined;
    // Few real numbers are known. Beside an official link, one counts only if the scam itself went by number.
    const hasOfficialLink = judged.some(({ standing }) => standing === 'known');
    return this.copy.texts
      .find(gramsOf(content))
      .find(
        ({ expiresAt, hasNumbers }) =>
          expiresAt.getTime() > Date.now() && (isDamning || hasNumbers || !hasOfficialLink),
      );
  }
}
