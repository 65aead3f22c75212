/** Takes a server away, by stopping or by freezing it, and returns the way to bring it back. */
export async function takeAway(server, signal) {
  if (signal !== 'SIGSTOP') return server.stop(signal).then(() => () => server.start());
  process.kill(server.pid, signal);
  return () => process.kill(server.pid, 'SIGCONT');
}
