import { unavailable } from '@scamsieve/platform/requests/envelope';
import type { onRequestHookHandler } from 'fastify';
import type { Services } from '../services.ts';
import { sendProblem } from './problems.ts';

const REFUSAL = unavailable();

/** Refuses a scan that has no room before anything is spent on it: no count, no body, no token. */
export const shedScans =
  (services: Services): onRequestHookHandler =>
  (request, reply, done) => {
    if (request.routeOptions.url === '/api/scan' && !services.hasRoom('scan')) sendProblem(reply, REFUSAL);
    else done();
  };
