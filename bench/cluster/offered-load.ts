import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile, type Figures, type Load } from './load.ts';

const MAX_CONNECTIONS = 6000;

export interface OfferedFigures extends Figures {
  /** Answered with 503. They are not among the `failed`. */
  shed: number;
  shedP99: number;
  /** The statuses of the `failed`. Zero is a closed connection. */
  failures: string;
}

/** Resolves with the status. Node's own client would take a good part of the cores that are being measured. */
function exchange(socket: Socket, request: string): Promise<number> {
  return new Promise((resolve) => {
    let text = '';
    const finish = (status: number): void => {
      socket.off('data', onData).off('close', onClose);
      resolve(status);
    };
    const onClose = (): void => finish(0);
    const onData = (chunk: string): void => {
      text += chunk;
      const bodyAt = text.indexOf('\r\n\r\n') + 4;
      const length = Number(/content-length: (\d+)/iu.exec(text)?.[1]);
      if (bodyAt > 3 && text.length >= bodyAt + length) finish(Number(text.slice(9, 12)));
    };
    socket.on('data', onData).on('close', onClose).write(request);
  });
}

/** Sends evenly at a set rate, however slowly it is answered. A request's time counts from when it was due. */
export async function offer(load: Load, perSecond: number, seconds: number): Promise<OfferedFigures> {
  const { host, hostname, port, pathname } = new URL(load.url);
  // Read from the start, or one that the server timed out before its first use would still seem open.
  const open = (): Socket =>
    connect(Number(port), hostname)
      .setEncoding('latin1')
      .resume()
      .on('error', () => undefined);
  const idle = Array.from({ length: load.connections }, open);
  const [served, shed]: [number[], number[]] = [[], []];
  const failures = new Set<number>();
  let [failed, waiting] = [0, 0];

  async function send(dueAt: number): Promise<void> {
    if (waiting >= MAX_CONNECTIONS) return void failed++;
    while (idle.at(-1)?.destroyed) idle.pop();
    const socket = idle.pop() ?? open();
    const body = JSON.stringify(load.nextBody?.());
    const headers = `Host: ${host}\r\nCookie: ${load.nextCookie?.() ?? ''}\r\nContent-Type: application/json`;
    waiting++;
    const status = await exchange(
      socket,
      `POST ${pathname} HTTP/1.1\r\n${headers}\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
    );
    waiting--;
    idle.push(socket);
    if (status === 200 || status === 503) (status === 200 ? served : shed).push(performance.now() - dueAt);
    else {
      failed++;
      failures.add(status);
    }
  }

  await sleep(200);
  const began = performance.now();
  for (let count = 0; count < perSecond * seconds; count++) {
    const dueAt = began + (count * 1000) / perSecond;
    while (dueAt > performance.now()) await sleep(1);
    void send(dueAt);
  }
  while (waiting > 0) await sleep(10);
  for (const socket of idle) socket.destroy();
  return {
    perSecond: (1000 * served.length) / (performance.now() - began),
    p50: percentile(served, 0.5),
    p99: percentile(served, 0.99),
    failed,
    failures: [...failures].join(),
    shed: shed.length,
    shedP99: percentile(shed, 0.99),
  };
}
