import type { ScamType } from '@scamsieve/contracts/scan/vocabulary';
import type { OutsideFacts } from '@scamsieve/engine/lists/outside-facts';
import type { Subject } from '@scamsieve/engine/lists/subjects';
import { expressionsOf } from '@scamsieve/engine/lists/values';
import { Fault } from '../messages.ts';
import { withoutDetails } from '../policy/without-details.ts';
import { connect, disconnect, refresh } from './account.ts';
import { judgePage, listFindingsOf } from './judge.ts';
import { forgetAnswers, standingsOf } from './lists.ts';
import { call } from './server.ts';
import { connection, passed, picked, trusted, type Connection } from './stored.ts';
import { leave, lookAtAllTabs } from './tabs.ts';

export type Status = Omit<Connection, 'token' | 'server'> & { server?: string; trusted: string[] };

async function requireConnection(): Promise<Connection> {
  const known = await connection.read();
  if (!known) throw new Fault('noServer');
  return known;
}

/** What the extension's own pages may ask. */
export const REQUESTS = {
  connect,
  disconnect,
  leave,
  judgePage: (url: string) => judgePage(url),

  async status(): Promise<Status> {
    const { server, protection = 'unpaired' } = (await connection.read()) ?? {};
    return { server, protection, trusted: await trusted.read() };
  },

  async update(): Promise<void> {
    await refresh();
    await forgetAnswers();
  },

  async setTrust({ site, isTrusted }: { site: string; isTrusted: boolean }): Promise<void> {
    await trusted.change((sites) => [...sites.filter((other) => other !== site), ...(isTrusted ? [site] : [])].sort());
    await lookAtAllTabs();
  },

  pass: (key: string): Promise<void> => passed.change((keys) => [...new Set([...keys, key])]),

  async takePicked(): Promise<string> {
    const content = await picked.read();
    await picked.change(() => '');
    return content;
  },

  /** For a manual check. Undefined unless all of its links and numbers could be compared with the lists. */
  async listFacts({ subjects, isAlone }: { subjects: Subject[]; isAlone: boolean }): Promise<OutsideFacts | undefined> {
    const links = subjects.flatMap(({ value, domain }) => (domain ? [expressionsOf(value, domain)] : []));
    const standings = await standingsOf(links.map((covers) => ({ covers, isSuspect: true })));
    if (!standings) return undefined;
    const findings = standings.flatMap(listFindingsOf);
    const isPartial = links.length < subjects.length || standings.some(({ isInDoubt }) => isInDoubt);
    if (findings.length === 0 && (isPartial || links.length === 0)) return undefined;
    const isAllowed = isAlone && standings.every(({ allowed }) => allowed);
    return { findings: isAllowed ? [{ id: 'list.allowed' }] : findings, destinations: [], unchecked: [] };
  },

  /** Sent as a guest's, so that it is not tied to the account. */
  async report({ content, type }: { content: string; type: ScamType }): Promise<void> {
    const { server } = await requireConnection();
    await call(server, 'POST /api/reports', { body: { content, type, consent: true } });
  },

  async object(url: string): Promise<void> {
    const { server, token } = await requireConnection();
    await call(server, 'POST /api/device/objections', { token, body: { url: withoutDetails(url).slice(0, 2000) } });
  },
};

export type Requests = typeof REQUESTS;
