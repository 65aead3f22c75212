import { runService } from '@scamsieve/platform/process/run-service';
import { reportsSettings } from './settings.ts';
import { startReportsService } from './start.ts';

await runService('reports', reportsSettings, startReportsService);
