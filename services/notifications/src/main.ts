import { jobsSettings } from '@scamsieve/platform/jobs/stores';
import { runService } from '@scamsieve/platform/process/run-service';
import { notificationsSettings } from './settings.ts';
import { startNotificationsService } from './start.ts';

await runService('notifications', notificationsSettings.concat(jobsSettings), startNotificationsService);
