import { runService } from '@scamsieve/platform/process/run-service';
import { affiliateSettings } from './settings.ts';
import { startAffiliateService } from './start.ts';

await runService('affiliate', affiliateSettings, startAffiliateService);
