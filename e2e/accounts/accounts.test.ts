import { freePort } from '../../infra/local/ports.ts';
import { ON_CLUSTER, START_TIMEOUT_MS, startDeployment } from '../support/deployment.ts';
import { accessRules } from './access-rules.ts';
import { affiliates } from './affiliates/affiliates.ts';
import { apiKeys } from './api-keys.ts';
import { billing } from './billing.ts';
import { family } from './family.ts';
import { history } from './history.ts';
import { devices } from './devices.ts';
import { mailedLinks } from './mailed-links.ts';
import { onlyOnCluster } from './on-cluster.ts';
import { openIdConnect } from './openid-connect.ts';
import { ownLists } from './own-lists.ts';
import { plans } from './plans.ts';
import { profile } from './profile.ts';
import { scores } from './scores.ts';
import { secondFactors } from './second-factors.ts';
import { sessions } from './sessions.ts';
import { signingIn } from './signing-in.ts';
import { startProvider } from './stand-ins/provider.ts';
import { startStripe } from './stand-ins/stripe.ts';
import { support, SUPPORT_SETTINGS } from './support.ts';

const api = {};
const stops = [];

beforeAll(async () => {
  const PORT = String(await freePort());
  const PUBLIC_URL = `http://127.0.0.1:${PORT}`;
  const onStop = (stop) => stops.unshift(stop);
  const stripe = await startStripe(PUBLIC_URL, onStop);
  const provider = await startProvider(PUBLIC_URL, onStop);
  const deployment = await startDeployment({
    PORT,
    PUBLIC_URL,
    REFRESH_GRACE_SECONDS: '3',
    RATE_LIMIT_PER_MINUTE: '1000',
    API_KEY_RATE_LIMIT_PER_MINUTE: '150',
    ADMIN_EMAIL_DOMAIN: 'staff.example',
    ...SUPPORT_SETTINGS,
    ...stripe.settings,
    ...provider.settings,
  });
  onStop(deployment.stop);
  Object.assign(api, deployment, { stripe, provider });
}, START_TIMEOUT_MS);

afterAll(async () => {
  for (const stop of stops) await stop();
});

describe('signing in', () => signingIn(api));
describe('mailed links', () => mailedLinks(api));
describe('second factors', () => secondFactors(api));
describe('OpenID Connect', () => openIdConnect(api));
describe('profile', () => profile(api));
describe('history', () => history(api));
describe('own lists', () => ownLists(api));
describe('scores', () => scores(api));
describe('plans', () => plans(api));
describe('billing', () => billing(api));
describe('family', () => family(api));
describe('support', () => support(api));
describe('affiliates', () => affiliates(api));
describe('API keys', () => apiKeys(api));
describe('devices', () => devices(api));
describe('access rules', () => accessRules(api));
describe('sessions', () => sessions(api));
if (ON_CLUSTER) describe('on the cluster', () => onlyOnCluster(api));
