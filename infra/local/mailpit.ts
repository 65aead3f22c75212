import { join } from 'node:path';
import { freePort, isListening, LOOPBACK } from './ports.ts';
import { pathOf, requirePrograms } from './programs.ts';
import { ServerProcess } from './server-process.ts';

/** As Mailpit lists it. */
export interface MailSummary {
  ID: string;
  MessageID: string;
  To: { Address: string }[];
  Subject: string;
  Created: string;
}

/** A real SMTP server on loopback that keeps every mail, for tests and benchmarks. It is not started yet. */
export class Mailpit {
  private constructor(
    readonly server: ServerProcess,
    private readonly api: string,
    /** What has the workers send to it. */
    readonly settings: { SMTP_URL: string; MAIL_FROM: string },
  ) {}

  static async prepare(folder: string): Promise<Mailpit> {
    requirePrograms(['mailpit']);
    const [smtp, http] = [await freePort(), await freePort()];
    const args = [
      ...['--smtp', `${LOOPBACK}:${smtp}`, '--listen', `${LOOPBACK}:${http}`, '--database', join(folder, 'mailpit.db')],
      ...['--max', '0', '--smtp-disable-rdns', '--disable-version-check', '--quiet'],
    ];
    const isReady = async (): Promise<boolean> => (await isListening(smtp)) && isListening(http);
    const server = new ServerProcess(
      { name: 'mailpit', port: smtp, command: pathOf('mailpit'), args, isReady },
      folder,
    );
    const settings = { SMTP_URL: `smtp://${LOOPBACK}:${smtp}`, MAIL_FROM: 'ScamSieve <no-reply@checker.example>' };
    return new Mailpit(server, `http://${LOOPBACK}:${http}/api/v1`, settings);
  }

  async count(): Promise<number> {
    return (await this.read<{ total: number }>('messages?limit=1')).total;
  }

  /** Newest first. */
  async list(limit = 50, start = 0): Promise<MailSummary[]> {
    return (await this.read<{ messages: MailSummary[] }>(`messages?limit=${limit}&start=${start}`)).messages;
  }

  async read<T>(path: string): Promise<T> {
    const response = await fetch(`${this.api}/${path}`);
    if (!response.ok) throw new Error(`Mailpit answered ${response.status} for ${path}.`);
    return (await response.json()) as T;
  }
}
