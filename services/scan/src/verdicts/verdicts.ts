import type { ScanRequest } from '@scamsieve/contracts/scan/request';
import type { Verdict } from '@scamsieve/contracts/scan/result';
import type { Engine } from '@scamsieve/engine/engine';
import type { ThreatLists } from '../lists/threat-lists.ts';
import { reachedBy, type Lookups } from '../lookups/lookups.ts';
import type { Assessments } from './assessments.ts';

/** The engine's judgement, with what the lists and look-ups say at this moment. */
export class Verdicts {
  constructor(
    private readonly engine: Engine,
    private readonly assessments: Assessments,
    private readonly lists: ThreatLists,
    private readonly lookups: Lookups,
  ) {}

  async judge(request: ScanRequest, deadline: number): Promise<Verdict> {
    const assessment = await this.assessments.of(request, deadline);
    const asked = await this.lookups.factsFor(request.content, assessment);
    const listed = await this.lists.factsFor(request.content, assessment, reachedBy(asked));
    return this.engine.conclude(request, assessment, {
      kind: listed.kind,
      findings: [...listed.findings, ...asked.findings],
      destinations: asked.destinations,
      unchecked: [...listed.unchecked, ...asked.unchecked],
    });
  }
}
