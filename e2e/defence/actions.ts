import { eventually, times, Visitor } from '../support/client.ts';

/** More than there are partitions of scans, so every replica is asked. */
const SCANS_FOR_ALL_REPLICAS = 26;

export const scan = async (api, request) => (await new Visitor(api.url).scan(request)).body;

export const listSignals = ({ signals }) => signals.map(({ id }) => id).filter((id) => id.startsWith('list.'));

/** Waits until every replica gives this rating for these reasons, and returns a result. */
export function isRated(api, content, riskLevel, signals = []) {
  return eventually(async () => {
    let result;
    for (let count = api.cluster ? SCANS_FOR_ALL_REPLICAS : 1; count > 0; count--) {
      result = await scan(api, content);
      expect([content, result.riskLevel, listSignals(result)]).toEqual([content, riskLevel, signals]);
    }
    return result;
  }, 15_000);
}

export const report = (api, content, reporter = new Visitor(api.url)) =>
  reporter.ok('POST /api/reports', { type: 'Phishing Email/Message', content, consent: true });

export async function findCampaigns(api, search) {
  const found = await api.moderator.ok(`GET /api/admin/campaigns?${new URLSearchParams({ search })}`);
  return times(found.length, (index) => api.moderator.ok(`GET /api/admin/campaigns/${found[index].id}`));
}

/** Ticks every item, unless the decision names them. */
export async function confirm(api, search, decision = {}) {
  const [{ id, items }] = await findCampaigns(api, search);
  const all = { status: 'confirmed', items: items.map(({ value }) => value) };
  return api.moderator.ok(`PUT /api/admin/campaigns/${id}/decision`, { ...all, ...decision });
}

export async function appealAndRule(api, against, status = 'upheld') {
  const { id } = await new Visitor(api.url).ok('POST /api/appeals', { ...against, reason: 'It is ours, and honest.' });
  await api.moderator.ok(`PUT /api/admin/appeals/${id}/decision`, { status, answer: 'We have looked into it.' });
  return id;
}
