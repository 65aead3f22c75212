import type { ScanRequest } from '@scamsieve/contracts/scan/request';
import type { Verdict } from '@scamsieve/contracts/scan/result';
import type { Engine } from '@scamsieve/engine/engine';
import type { Subject } from '@scamsieve/engine/lists/subjects';
import type { ThreatLists } from '../lists/threat-lists.ts';
import { reachedBy, type Lookups } from '../lookups/lookups.ts';
import { blankOut, withOwnLists } from '../own-lists/own-facts.ts';
import type { OwnLists } from '../own-lists/own-lists.ts';
import type { Assessments } from './assessments.ts';

/** The engine's judgement, with what the lists and look-ups say at this moment. */
export class Verdicts {
  constructor(
    private readonly engine: Engine,
    private readonly assessments: Assessments,
    private readonly lists: ThreatLists,
    private readonly lookups: Lookups,
    private readonly ownLists: OwnLists,
  ) {}

  /** `listOwner` is the user whose own lists count. */
  async judge(request: ScanRequest, deadline: number, listOwner?: string): Promise<Verdict> {
    return (await this.examine(request, deadline, listOwner)).verdict;
  }

  /** With the links and numbers that were looked up. */
  async examine(
    request: ScanRequest,
    deadline: number,
    listOwner?: string,
  ): Promise<{ verdict: Verdict; subjects: Subject[] }> {
    const assessment = await this.assessments.of(request, deadline);
    const asked = await this.lookups.factsFor(request.content, assessment);
    const reached = reachedBy(asked);
    const listed = await this.lists.factsFor(request.content, assessment, reached);
    const known = {
      kind: listed.kind,
      findings: [...listed.findings, ...asked.findings],
      destinations: asked.destinations,
      unchecked: [...listed.unchecked, ...asked.unchecked],
    };
    const subjects = [...assessment.subjects, ...reached];
    const matches = listOwner ? await this.ownLists.match(listOwner, subjects) : [];
    if (matches.length === 0) return { verdict: this.engine.conclude(request, assessment, known), subjects };

    const { facts, trusted } = withOwnLists(known, assessment, matches);
    if (trusted.length === 0 || assessment.contentType !== 'message')
      return { verdict: this.engine.conclude(request, assessment, facts), subjects };
    // A trusted link does not vouch for what the rest of a message asks.
    const content = blankOut(request.content, trusted);
    const rest = await this.assessments.of({ ...request, content, contentType: 'message' }, deadline);
    return {
      verdict: this.engine.conclude(request, { ...rest, logOdds: Math.min(rest.logOdds, assessment.logOdds) }, facts),
      subjects,
    };
  }
}
