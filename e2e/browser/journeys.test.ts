import { history } from './journeys/history.ts';
import { intake } from './journeys/intake.ts';
import { plans } from './journeys/plans.ts';
import { privateScan } from './journeys/private-scan.ts';
import { recovery } from './journeys/recovery.ts';
import { shares } from './journeys/shares.ts';
import { setUpSite } from './testing/site.ts';

const site = setUpSite();

describe('history', () => history(site));
describe('plans', () => plans(site));
describe('shares', () => shares(site));
describe('recovery', () => recovery(site));
describe('intake', () => intake(site));
describe('private scan', () => privateScan(site));
