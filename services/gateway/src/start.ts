import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Backends } from '@scamsieve/platform/backends';
import { Broker } from '@scamsieve/platform/broker/broker';
import { nestLogger, type Log } from '@scamsieve/platform/log';
import type { OnStop } from '@scamsieve/platform/process/lifecycle';
import { waitUntil } from '@scamsieve/platform/process/wait-until';
import { Replies } from '@scamsieve/platform/requests/replies';
import { HealthController } from './health/health.controller.ts';
import { Draining } from './http/draining.ts';
import { Networks } from './http/networks.ts';
import { ProblemFilter } from './http/problems.ts';
import { limitRate } from './http/rate-limit.ts';
import { SameOriginGuard } from './http/same-origin.ts';
import { createHttpServer } from './http/server.ts';
import { InboxController } from './inbox/inbox.controller.ts';
import { OpenApiController } from './openapi/openapi.controller.ts';
import { Guests } from './scans/guests.ts';
import { Services } from './services.ts';
import { ScansController } from './scans/scans.controller.ts';
import { SETTINGS, type GatewaySettings } from './settings.ts';

@Module({ controllers: [ScansController, InboxController, HealthController, OpenApiController], providers: [Guests] })
class GatewayModule {}

/** Returns the address that the gateway listens on. */
export async function startGateway(
  settings: GatewaySettings,
  backends: Backends,
  log: Log,
  onStop: OnStop,
): Promise<string> {
  const replies = new Replies(backends.broker);
  onStop(() => replies.stop());
  const networks = new Networks(settings.GATEWAY_SECRET);
  const draining = new Draining(settings);

  const providers = [
    { provide: SETTINGS, useValue: settings },
    { provide: Broker, useValue: backends.broker },
    { provide: Services, useValue: new Services(backends.broker, replies, settings, log) },
    { provide: Networks, useValue: networks },
    { provide: Draining, useValue: draining },
  ];
  const app = await NestFactory.create<NestFastifyApplication>(
    { module: GatewayModule, providers },
    await createHttpServer(settings, draining, log),
    { logger: nestLogger(log), bodyParser: false, abortOnError: false },
  );
  app.useGlobalFilters(new ProblemFilter(log));
  app.useGlobalGuards(new SameOriginGuard(settings.PUBLIC_URL));
  const limit = { name: 'api', requests: settings.RATE_LIMIT_PER_MINUTE, seconds: 60 };
  app
    .getHttpAdapter()
    .getInstance()
    .addHook('onRequest', limitRate(limit, backends, networks));
  app.get(OpenApiController).describe(app);

  // A balancer without health checks sends requests as soon as the port is open.
  await waitUntil(() => replies.isReady(), settings.REQUEST_DEADLINE_MS);
  await app.listen(settings.PORT, settings.HOST);
  onStop(() => draining.close(app));
  return app.getUrl();
}
