import { READ_LIVE_PICTURE } from '@scamsieve/contracts/admin/operations';
import type { LivePicture } from '@scamsieve/contracts/live/picture';
import { ProblemError } from '@scamsieve/contracts/problems';
import { randomInt, randomUUID } from 'node:crypto';
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { Services } from '../services.ts';
import type { GatewaySettings } from '../settings.ts';
import { recent } from './recent.ts';

const TICK_MS = 2000;
/** Proxies close a connection that is silent for a minute. */
const HEARTBEAT_MS = 25_000;
const STREAM_HEADERS = { 'content-type': 'text/event-stream; charset=utf-8', 'x-accel-buffering': 'no' };

interface Viewer {
  network: string;
  sent?: string;
  sentAt: number;
}

/**
 * Sends the live picture to this gateway's viewers whenever it changes. While there are any, the gateway asks the scan
 * service once a tick, so the cost grows with neither the viewers nor the detections.
 */
export class LiveStreams {
  readonly read: () => Promise<LivePicture>;
  private readonly viewers = new Map<ServerResponse, Viewer>();
  private readonly timer = setInterval(() => void this.update(this.viewers), TICK_MS);
  private stopped = false;

  constructor(
    services: Services,
    private readonly settings: GatewaySettings,
  ) {
    this.read = recent(TICK_MS / 2, () => services.send(READ_LIVE_PICTURE, {}, randomUUID()));
  }

  /** Throws when there is no room for another stream. */
  checkRoom(network: string): void {
    const { LIVE_STREAM_LIMIT, LIVE_STREAM_ADDRESS_LIMIT } = this.settings;
    const own = [...this.viewers.values()].filter((viewer) => viewer.network === network).length;
    if (this.viewers.size < LIVE_STREAM_LIMIT && own < LIVE_STREAM_ADDRESS_LIMIT) return;
    throw new ProblemError('rate_limited', 'Too many live streams are open. Ask GET /api/live instead.', {
      retryAfter: 30,
    });
  }

  open(response: ServerResponse, headers: OutgoingHttpHeaders, network: string): void {
    // The pause varies, so that the viewers of a gateway that stops do not all return at once.
    response.writeHead(200, { ...headers, ...STREAM_HEADERS }).write(`retry: ${randomInt(2000, 6000)}\n\n`);
    if (this.stopped || response.closed || response.req.method === 'HEAD') return void response.end();
    const viewer = { network, sentAt: Date.now() };
    this.viewers.set(response, viewer);
    response.on('close', () => this.viewers.delete(response));
    void this.update(new Map([[response, viewer]]));
  }

  /** Ends the streams, which would hold up the shutdown. Browsers connect again, to another gateway. */
  stop(): void {
    this.stopped = true;
    clearInterval(this.timer);
    for (const response of this.viewers.keys()) {
      if (response.writableLength > 0) response.destroy();
      else response.end();
    }
    this.viewers.clear();
  }

  private async update(viewers: Map<ServerResponse, Viewer>): Promise<void> {
    if (viewers.size === 0) return;
    const event = await this.read().then(
      (picture) => `data: ${JSON.stringify(picture)}\n\n`,
      () => 'event: outage\ndata: {}\n\n',
    );
    const now = Date.now();
    for (const [response, viewer] of viewers) {
      // Each event is the whole picture, so a slow reader loses nothing by missing some.
      if (!this.viewers.has(response) || response.writableNeedDrain) continue;
      if (viewer.sent === event && now - viewer.sentAt < HEARTBEAT_MS) continue;
      response.write(viewer.sent === event ? ':\n\n' : event);
      Object.assign(viewer, { sent: event, sentAt: now });
    }
  }
}
