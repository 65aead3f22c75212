import { Catch, type DynamicModule, type RpcExceptionFilter } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { MicroserviceOptions } from '@nestjs/microservices';
import { throwError, type Observable } from 'rxjs';
import type { Broker, Subscription } from '../broker/broker.ts';
import { nestLogger, type Log } from '../log.ts';
import type { Sealer } from '../secrets/sealer.ts';
import { RequestServer } from './request-server.ts';

/** Nest would replace every error with "Internal server error". This hands it to the server as it is. */
@Catch()
class KeepErrors implements RpcExceptionFilter {
  catch(error: unknown): Observable<never> {
    return throwError(() => error);
  }
}

/** Runs a Nest module as a microservice that answers the operations its controllers handle. */
export async function serveRequests(
  module: DynamicModule,
  broker: Broker,
  sealer: Sealer,
  log: Log,
): Promise<Subscription> {
  const strategy = new RequestServer(broker, sealer, log);
  const app = await NestFactory.createMicroservice<MicroserviceOptions>(module, {
    strategy,
    logger: nestLogger(log),
    abortOnError: false,
  });
  await app.useGlobalFilters(new KeepErrors()).listen();
  return { isReady: () => strategy.isReady(), stop: () => app.close() };
}
