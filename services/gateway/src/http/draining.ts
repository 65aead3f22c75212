import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { GatewaySettings } from '../settings.ts';

/** Stops the HTTP server without failing the requests that it has taken. */
export class Draining {
  /** True once the gateway is about to stop. */
  active = false;
  private inHand = 0;

  constructor(private readonly settings: GatewaySettings) {}

  track(response: ServerResponse): void {
    this.inHand++;
    response.on('close', () => this.inHand--);
  }

  async close(app: NestFastifyApplication): Promise<void> {
    this.active = true;
    await sleep(this.settings.SHUTDOWN_DRAIN_MS);
    const closed = app.close();
    const limit = Date.now() + this.settings.REQUEST_DEADLINE_MS;
    do await sleep(100);
    while (this.inHand > 0 && Date.now() < limit);
    // Browsers open connections that they never use, and Node would wait for those.
    app.getHttpServer().closeAllConnections();
    await closed;
  }
}
