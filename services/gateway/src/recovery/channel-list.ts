import { reportChannelsSchema, type ReportChannels } from '@scamsieve/contracts/recovery/channels';
import type { Log } from '@scamsieve/platform/log';
import { StartupError } from '@scamsieve/platform/settings';
import { readFile, stat } from 'node:fs/promises';

const SHIPPED = new URL('../../report-channels.json', import.meta.url);

async function read(file: string | URL): Promise<ReportChannels> {
  const text = new TextDecoder().decode(await readFile(file));
  return reportChannelsSchema.validate(JSON.parse(text), { strict: true });
}

/** The reporting channels, from a file that an operator may correct while the gateway runs. */
export class ChannelList {
  private changedAt?: number;

  constructor(
    private readonly file: string | URL,
    private latest: ReportChannels,
    private readonly log: Log,
  ) {}

  static async open(path: string | undefined, log: Log): Promise<ChannelList> {
    const file = path ?? SHIPPED;
    const first = await read(file).catch((error: Error) => {
      throw new StartupError(`REPORT_CHANNELS_FILE cannot be used: ${error.message}`);
    });
    return new ChannelList(file, first, log);
  }

  /** A faulty edit leaves the last good list in place: people need it most when they come here. */
  async current(): Promise<ReportChannels> {
    try {
      const { ctimeMs } = await stat(this.file);
      if (ctimeMs !== this.changedAt) this.latest = await read(this.file);
      this.changedAt = ctimeMs;
    } catch (error) {
      this.log.warn({ reason: (error as Error).message }, 'The reporting channels could not be read again');
    }
    return this.latest;
  }
}
