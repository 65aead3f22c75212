import { setUpSite } from '../testing/site.ts';
import { affiliates } from './affiliates.ts';
import { alerts } from './alerts.ts';
import { family } from './family.ts';

const site = setUpSite({
  AFFILIATE_REFUND_DAYS: '0',
  ALERT_FOLD_SECONDS: '0',
  SUPPORT_EMAIL: 'desk@example.org',
  SUPPORT_REPLY_HOURS: '24',
});

describe('affiliates', () => affiliates(site));
describe('alerts', () => alerts(site));
describe('family and support', () => family(site));
