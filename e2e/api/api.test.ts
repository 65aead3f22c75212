import { START_TIMEOUT_MS, startDeployment } from '../support/deployment.ts';
import { badInput } from './bad-input.ts';
import { http } from './http.ts';
import { limits } from './limits.ts';
import { privateScans } from './private-scans.ts';
import { scanning } from './scanning.ts';
import { OPERATOR, sitePages } from './site-pages.ts';

// One deployment serves all the suites, because a cluster takes a while to start.
const api = { url: '', logs: () => '', stop: async (): Promise<unknown> => undefined };

beforeAll(async () => {
  const settings = {
    GUEST_ADDRESS_DAILY_LIMIT: '5',
    RATE_LIMIT_PER_MINUTE: '40',
    PUBLIC_URL: 'https://checker.example',
    ...OPERATOR,
  };
  Object.assign(api, await startDeployment(settings));
}, START_TIMEOUT_MS);
afterAll(() => api.stop());

describe('scanning', () => scanning(api));
describe('bad input', () => badInput(api));
describe('limits', () => limits(api));
describe('private scans', () => privateScans(api));
describe('HTTP', () => http(api));
describe('pages without JavaScript', () => sitePages(api));
