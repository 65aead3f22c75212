import type { DeviceStatus } from '@scamsieve/contracts/devices/devices';

export interface Connection {
  server: string;
  /** Absent when only the server was named, which is enough for reports. */
  token?: string;
  /** The server's last word, which holds for as long as it cannot be reached. */
  protection: DeviceStatus['protection'] | 'unpaired' | 'removed';
}

/** One stored value. Changes take turns, so that none is lost. A copy spares each page load many calls to the browser. */
export class Stored<Value> {
  private turn: Promise<unknown> = Promise.resolve();
  private copy: Value | undefined;

  constructor(
    private readonly area: chrome.storage.StorageArea,
    private readonly key: string,
    private readonly fallback: Value,
  ) {
    // Private windows have a background of their own, which may change it too.
    area.onChanged.addListener((changes) => {
      if (key in changes) this.copy = undefined;
    });
  }

  async read(): Promise<Value> {
    await this.turn;
    return this.load();
  }

  change(change: (value: Value) => Value): Promise<void> {
    const done = this.turn.then(async () => {
      const value = change(await this.load());
      await this.area.set({ [this.key]: value });
      this.copy = value;
    });
    this.turn = done.catch(() => undefined);
    return done;
  }

  private async load(): Promise<Value> {
    if (this.copy !== undefined) return this.copy;
    return (this.copy = ((await this.area.get(this.key))[this.key] as Value | undefined) ?? this.fallback);
  }
}

export const connection = new Stored<Connection | null>(chrome.storage.local, 'connection', null);
export const trusted = new Stored<string[]>(chrome.storage.local, 'trusted', []);

// These are held in memory, until the browser closes.
/** Sites that the reader has gone on to, past a warning or the one about typing. */
export const passed = new Stored<string[]>(chrome.storage.session, 'passed', []);
/** By tab, the last page that loaded without a warning. */
export const waysBack = new Stored<Record<number, string | undefined>>(chrome.storage.session, 'waysBack', {});
export const lastWarningWindow = new Stored<number | null>(chrome.storage.session, 'lastWarningWindow', null);
/** False again after an update, after being turned off, and in the first private window. */
export const hasStarted = new Stored<boolean>(chrome.storage.session, 'hasStarted', false);
/** What was right-clicked, until its window has taken it. An address would put it in the history. */
export const picked = new Stored<string>(chrome.storage.session, 'picked', '');

export const isProtected = async (): Promise<boolean> => (await connection.read())?.protection === 'on';
