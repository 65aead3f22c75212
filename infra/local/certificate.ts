import { join } from 'node:path';
import { LOOPBACK } from './ports.ts';
import { run } from './run.ts';

/** Paths of PEM files. */
export interface Certificate {
  cert: string;
  key: string;
}

/** A self-signed certificate for loopback, so that the stores can be reached as managed ones are. */
export async function makeCertificate(folder: string): Promise<Certificate> {
  const [cert, key] = [join(folder, 'tls.crt'), join(folder, 'tls.key')];
  const subject = ['-subj', '/CN=localhost', '-addext', `subjectAltName=DNS:localhost,IP:${LOOPBACK}`];
  await run('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-out', cert, '-keyout', key, ...subject]);
  return { cert, key };
}
