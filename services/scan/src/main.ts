import { runService } from '@scamsieve/platform/process/run-service';
import { scanSettings } from './settings.ts';
import { startScanService } from './start.ts';

await runService('scan', scanSettings, startScanService);
