import { jobsSettings } from '@scamsieve/platform/jobs/stores';
import { runService } from '@scamsieve/platform/process/run-service';
import { scanSettings } from './settings.ts';
import { startScanService } from './start.ts';

await runService('scan', scanSettings.concat(jobsSettings), startScanService);
