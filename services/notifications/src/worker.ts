import { jobsSettings } from '@scamsieve/platform/jobs/stores';
import { runService } from '@scamsieve/platform/process/run-service';
import { notificationsSettings } from './settings.ts';
import { startWorker } from './start-worker.ts';

await runService('worker', notificationsSettings.concat(jobsSettings), startWorker);
