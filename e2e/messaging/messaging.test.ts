import { START_TIMEOUT_MS } from '../support/deployment.ts';
import { startStores } from '../support/stores.ts';
import { events } from './events.ts';
import { requests } from './requests.ts';

const stores = {};
const steps = [];

beforeAll(async () => void Object.assign(stores, await startStores((step) => steps.push(step))), START_TIMEOUT_MS);
afterAll(async () => {
  for (const step of steps.reverse()) await step();
});

describe('requests', () => requests(stores));
describe('events', () => events(stores));
