import { START_TIMEOUT_MS, startDeployment } from '../support/deployment.ts';
import { newAdmin } from '../support/members.ts';
import { alerts } from './alerts.ts';
import { campaigns } from './campaigns.ts';
import { feeds } from './feeds.ts';
import { prefixes } from './prefixes.ts';
import { reporting } from './reporting.ts';

const api = { stop: async (): Promise<unknown> => undefined };

beforeAll(async () => {
  const settings = { FEEDS_FROM_PRIVATE_ADDRESSES: 'true', RATE_LIMIT_PER_MINUTE: '100000', REPORT_HOURLY_LIMIT: '5' };
  Object.assign(api, await startDeployment({ ...settings, ALERT_FOLD_SECONDS: '1' }));
  Object.assign(api, { moderator: await newAdmin(api) });
}, START_TIMEOUT_MS);
afterAll(() => api.stop());

describe('reporting', () => reporting(api));
describe('campaigns', () => campaigns(api));
describe('alerts', () => alerts(api));
describe('feeds', () => feeds(api));
describe('hash prefixes', () => prefixes(api));
