import { once } from 'node:events';
import { createServer } from 'node:http';

interface Answer {
  status: number;
  headers?: Record<string, string>;
  body?: string;
}

/** A small HTTP server for probes and scrapes. Returns its stop function. */
export async function listen(
  host: string,
  port: number,
  answer: (path: string | undefined) => Promise<Answer>,
): Promise<() => Promise<void>> {
  const server = createServer((request, response) => {
    void answer(request.url)
      .catch((): Answer => ({ status: 500 }))
      .then(({ status, headers, body }) => response.writeHead(status, headers).end(body));
  });
  await once(server.listen(port, host), 'listening');
  return async () => {
    server.close().closeAllConnections();
    await once(server, 'close');
  };
}
