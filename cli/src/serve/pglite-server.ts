import type { PGlite } from '@electric-sql/pglite';
import { Mutex } from 'async-mutex';
import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';

const TERMINATE = 'X'.charCodeAt(0);
const SYNC = Buffer.from('S\0\0\0\x04', 'latin1');
/** ReadyForQuery, outside any transaction. */
const IDLE = Buffer.from('Z\0\0\0\x05I', 'latin1');

/** The messages of the Postgres protocol. All but the first have a type byte before their length. */
async function* messagesOf(socket: Socket): AsyncGenerator<Buffer> {
  let unread = Buffer.alloc(0);
  let lengthAt = 0;
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk as Buffer]);
    while (unread.length >= lengthAt + 4) {
      const end = lengthAt + Math.max(4, unread.readUInt32BE(lengthAt));
      if (unread.length < end) break;
      if (lengthAt > 0 && unread[0] === TERMINATE) return;
      yield unread.subarray(0, end);
      unread = unread.subarray(end);
      lengthAt = 1;
    }
  }
}

async function serveConnection(socket: Socket, db: PGlite, session: Mutex): Promise<void> {
  let release: (() => void) | undefined;
  try {
    for await (const message of messagesOf(socket)) {
      release ??= await session.acquire();
      const answer = Buffer.from(await db.execProtocolRaw(message));
      socket.write(answer);
      if (!answer.subarray(-IDLE.length).equals(IDLE)) continue;
      release();
      release = undefined;
    }
  } finally {
    socket.destroy();
    if (release) {
      await db
        .execProtocolRaw(SYNC)
        .then(() => db.exec('ROLLBACK'))
        .finally(release);
    }
  }
}

/**
 * Serves PGlite's one session to many connections in turns, each of a whole statement or transaction.
 * pglite-socket takes turns by message, which lets one connection bind another's statement.
 * Returns its stop function.
 */
export async function servePglite(db: PGlite, path: string): Promise<() => Promise<void>> {
  const session = new Mutex();
  const connections = new Map<Socket, Promise<unknown>>();
  const server = createServer((socket) => {
    // The client sees the failure as a closed connection.
    const served = serveConnection(socket, db, session).catch(() => undefined);
    connections.set(
      socket,
      served.finally(() => connections.delete(socket)),
    );
  });
  await once(server.listen(path), 'listening');
  return async () => {
    server.close();
    for (const socket of connections.keys()) socket.destroy();
    await Promise.all(connections.values());
  };
}
