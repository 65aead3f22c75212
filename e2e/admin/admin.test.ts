import { ON_CLUSTER, START_TIMEOUT_MS, startDeployment } from '../support/deployment.ts';
import { newAdmin } from '../support/members.ts';
import { branding } from './branding.ts';
import { livePicture, stoppingWithViewers } from './live-picture.ts';
import { overview } from './overview.ts';
import { scanList } from './scan-list.ts';
import { settings } from './settings.ts';
import { upkeep, upkeepOnCluster } from './upkeep.ts';

const api = {};

beforeAll(async () => {
  const limits = { RATE_LIMIT_PER_MINUTE: '10000', LIVE_STREAM_LIMIT: '6', LIVE_STREAM_ADDRESS_LIMIT: '3' };
  Object.assign(api, await startDeployment({ ...limits, COUNTRY_HEADER: 'CF-IPCountry' }));
  api.boss = await newAdmin(api);
}, START_TIMEOUT_MS);

afterAll(() => api.stop());

describe('overview', () => overview(api));
describe('live picture', () => livePicture(api));
describe('list of scans', () => scanList(api));
describe('settings', () => settings(api));
describe('branding', () => branding(api));
describe('upkeep', () => upkeep(api));
if (ON_CLUSTER) describe('upkeep on the cluster', () => upkeepOnCluster(api));
describe('stopping', () => stoppingWithViewers(api));
