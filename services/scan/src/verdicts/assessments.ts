import type { ScanRequest } from '@scamsieve/contracts/scan/request';
import type { Engine } from '@scamsieve/engine/engine';
import type { Assessment } from '@scamsieve/engine/verdict/assessment';
import { Batcher } from '@scamsieve/platform/batcher';
import type { Cache } from '@scamsieve/platform/cache/cache';
import { counter } from '@scamsieve/platform/metrics/metrics';
import { unavailable } from '@scamsieve/platform/requests/envelope';
import { KeyedHash } from '@scamsieve/platform/secrets/keyed-hash';
import { Sealer } from '@scamsieve/platform/secrets/sealer';
import type { ScanSettings } from '../settings.ts';

/** About a dozen text messages. */
const CHARACTERS_PER_TURN = 1500;

const reads = counter('verdict_cache_reads', 'Reads of the verdict cache.', ['result']);

/** The engine behind its cache. Entries are sealed, because an assessment quotes the text that it is about. */
export class Assessments {
  private readonly hash: KeyedHash;
  private readonly sealer: Sealer;
  private readonly underWay = new Map<string, Promise<Assessment>>();
  // The engine is synchronous. Taking turns lets commits, replies and heartbeats through while a backlog is judged.
  private readonly turns = new Batcher<number>(() => Promise.resolve(undefined), {
    max: CHARACTERS_PER_TURN,
    weigh: (length) => length,
  });

  constructor(
    private readonly engine: Engine,
    private readonly cache: Cache,
    private readonly settings: Pick<ScanSettings, 'SCAN_HASH_KEY' | 'SCAN_SEAL_KEYS' | 'VERDICT_CACHE_SECONDS'>,
  ) {
    this.hash = new KeyedHash(settings.SCAN_HASH_KEY, 'verdict-cache');
    this.sealer = new Sealer(settings.SCAN_SEAL_KEYS);
  }

  /** A retry that arrives while the original still waits shares its work, so that overload does not feed itself. */
  of({ language, answers, ...request }: ScanRequest, deadline: number): Promise<Assessment> {
    const key = `verdict:${this.hash.of(this.engine.version, request)}`;
    const assessment =
      this.underWay.get(key) ?? this.find(key, request, deadline).finally(() => this.underWay.delete(key));
    this.underWay.set(key, assessment);
    return assessment;
  }

  private async find(key: string, request: ScanRequest, deadline: number): Promise<Assessment> {
    const sealed = await this.cache.get(key);
    const cached = sealed && this.sealer.open(sealed);
    reads.inc({ result: cached ? 'hit' : 'miss' });
    if (cached) return JSON.parse(cached) as Assessment;
    await this.turns.add(request.content.length);
    if (Date.now() >= deadline) throw unavailable();
    const assessment = this.engine.assess(request);
    this.cache.set(key, this.sealer.seal(JSON.stringify(assessment)), this.settings.VERDICT_CACHE_SECONDS);
    return assessment;
  }
}
