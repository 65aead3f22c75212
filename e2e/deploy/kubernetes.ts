import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { makeCertificate } from '../../infra/local/certificate.ts';
import { freePort, isListening, LOOPBACK } from '../../infra/local/ports.ts';
import { run } from '../../infra/local/run.ts';
import { ServerProcess } from '../../infra/local/server-process.ts';

/** Kubernetes' own API server on etcd, with no nodes. Returns a kubectl that can reach only it. */
export async function startApiServer(onStop) {
  const folder = mkdtempSync(join(tmpdir(), 'scamsieve-k8s-'));
  onStop(() => rmSync(folder, { recursive: true }));
  const [port, etcdPort, peerPort] = [await freePort(), await freePort(), await freePort()];
  const { cert, key } = await makeCertificate(folder);
  const [token, tokens, etcd] = [randomUUID(), join(folder, 'tokens.csv'), `http://${LOOPBACK}:${etcdPort}`];
  writeFileSync(tokens, `${token},admin,admin,system:masters\n`);
  const access = [`--server=https://${LOOPBACK}:${port}`, `--certificate-authority=${cert}`, `--token=${token}`];
  const kubectl = (...args) => run('kubectl', [...access, ...args], { env: { PATH: process.env.PATH, HOME: folder } });

  async function start(command, port, isReady, flags) {
    const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
    const server = new ServerProcess({ name: command, port, command, args, isReady, stopSignal: 'SIGKILL' }, folder);
    onStop(() => server.stop());
    await server.start();
  }
  await start('etcd', etcdPort, () => isListening(etcdPort), {
    'data-dir': join(folder, 'etcd'),
    'listen-client-urls': etcd,
    'advertise-client-urls': etcd,
    'listen-peer-urls': `http://${LOOPBACK}:${peerPort}`,
  });
  await start(
    'kube-apiserver',
    port,
    async () => (await isListening(port)) && !!(await kubectl('get', '--raw=/readyz')),
    {
      'etcd-servers': etcd,
      'bind-address': LOOPBACK,
      'advertise-address': LOOPBACK,
      'endpoint-reconciler-type': 'none',
      'secure-port': port,
      'tls-cert-file': cert,
      'tls-private-key-file': key,
      'token-auth-file': tokens,
      'authorization-mode': 'RBAC',
      'service-cluster-ip-range': '10.96.0.0/24',
      'service-account-issuer': 'https://kubernetes.invalid',
      'service-account-key-file': key,
      'service-account-signing-key-file': key,
    },
  );
  return kubectl;
}
