import { runService } from '@scamsieve/platform/process/run-service';
import { authSettings } from './settings.ts';
import { startAuthService } from './start.ts';

await runService('auth', authSettings, startAuthService);
