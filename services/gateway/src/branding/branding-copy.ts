import { brandingOf, type Branding, type BrandingMessage } from '@scamsieve/contracts/admin/branding';
import { DEFAULT_BRANDING } from '@scamsieve/contracts/admin/default-branding';
import { TOPICS } from '@scamsieve/contracts/topics';
import type { Broker, Subscription } from '@scamsieve/platform/broker/broker';
import type { Log } from '@scamsieve/platform/log';
import { waitUntil } from '@scamsieve/platform/process/wait-until';

const PATIENCE_MS = 2000;

/** This gateway's copy of the site's name and logo, so that pages have them while the auth service is down. */
export class BrandingCopy {
  branding: Branding = DEFAULT_BRANDING;
  logo: { type: string; file: Buffer } | undefined;
  private version = 0;
  private readonly subscription: Subscription;

  constructor(broker: Broker, log: Log) {
    this.subscription = broker.mirror(TOPICS.branding, (message) => {
      try {
        this.receive(JSON.parse(message.toString()) as BrandingMessage);
      } catch (err) {
        log.error({ err }, 'Unreadable branding message');
      }
    });
  }

  /** The admin who changed the logo can ask for it before the news has reached this gateway. */
  async catchUp(version: number): Promise<void> {
    if (version > this.version) await waitUntil(() => this.version >= version, PATIENCE_MS);
  }

  stop(): Promise<void> {
    return this.subscription.stop();
  }

  private receive(message: BrandingMessage): void {
    if (message.version < this.version) return;
    this.version = message.version;
    this.branding = brandingOf(message);
    this.logo = message.logo && { type: message.logo.type, file: Buffer.from(message.logo.base64, 'base64') };
  }
}
