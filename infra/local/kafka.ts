import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Certificate } from './certificate.ts';
import { freePort, isListening, LOOPBACK } from './ports.ts';
import { pathOf, type Program } from './programs.ts';
import { inRepository, run } from './run.ts';
import type { Launch } from './server-process.ts';

const POM = inRepository('infra/kafka/pom.xml');
const JARS = inRepository(`.cache/kafka-${createHash('sha256').update(readFileSync(POM)).digest('hex').slice(0, 8)}`);

// A small heap, no collector threads and only the quick compiler: this broker shares its cores with everything else.
const JAVA_OPTIONS = [
  '-Xms256m',
  '-Xmx512m',
  '-XX:+UseSerialGC',
  '-XX:TieredStopAtLevel=1',
  '-Dorg.slf4j.simpleLogger.defaultLogLevel=warn',
];

export const kafkaPrograms = (): Program[] => (existsSync(JARS) ? ['java'] : ['java', 'mvn']);

/** Apache publishes the broker as ordinary Maven artefacts; no Linux distribution packages it. */
async function download(): Promise<void> {
  console.error('Downloading Apache Kafka with Maven…');
  await run(pathOf('mvn'), ['-q', '-B', '-f', POM, 'dependency:copy-dependencies', `-DoutputDirectory=${JARS}.part`]);
  await rename(`${JARS}.part`, JARS);
}

/** TLS and SASL, for the user `scamsieve`. The broker itself signs in with PLAIN, and clients can use SCRAM too. */
function secured(port: number, controllerPort: number, password: string, { cert, key }: Certificate): object {
  const pem = (path: string): string => readFileSync(path, 'utf8').replaceAll('\n', ' ');
  const login = (module: string, options = ''): string =>
    `org.apache.kafka.common.security.${module} required ${options};`;
  return {
    listeners: `SASL_SSL://${LOOPBACK}:${port},CONTROLLER://${LOOPBACK}:${controllerPort}`,
    'listener.security.protocol.map': 'SASL_SSL:SASL_SSL,CONTROLLER:PLAINTEXT',
    'inter.broker.listener.name': 'SASL_SSL',
    'sasl.enabled.mechanisms': 'PLAIN,SCRAM-SHA-512',
    'sasl.mechanism.inter.broker.protocol': 'PLAIN',
    'listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config': login('scram.ScramLoginModule'),
    'listener.name.sasl_ssl.plain.sasl.jaas.config': login(
      'plain.PlainLoginModule',
      `username="scamsieve" password="${password}" user_scamsieve="${password}"`,
    ),
    'ssl.keystore.type': 'PEM',
    'ssl.keystore.key': pem(key),
    'ssl.keystore.certificate.chain': pem(cert),
    'ssl.truststore.type': 'PEM',
    'ssl.truststore.location': cert,
  };
}

/** One KRaft node that is both broker and controller. */
export async function prepareKafka(folder: string, password: string, tls?: Certificate): Promise<Launch> {
  if (!existsSync(JARS)) await download();
  const [port, controllerPort] = [await freePort(), await freePort()];
  const data = join(folder, 'kafka');
  const properties = {
    'process.roles': 'broker,controller',
    'node.id': 1,
    'controller.quorum.voters': `1@${LOOPBACK}:${controllerPort}`,
    'controller.listener.names': 'CONTROLLER',
    listeners: `PLAINTEXT://${LOOPBACK}:${port},CONTROLLER://${LOOPBACK}:${controllerPort}`,
    'log.dirs': data,
    'auto.create.topics.enable': false,
    'offsets.topic.replication.factor': 1,
    'offsets.topic.num.partitions': 1,
    'group.initial.rebalance.delay.ms': 0,
    'log.retention.check.interval.ms': 30_000,
    'log.cleaner.dedupe.buffer.size': 16 * 1024 * 1024,
    // Otherwise an idle controller writes and flushes an empty record twice a second.
    'metadata.max.idle.interval.ms': 0,
    'num.network.threads': 2,
    'num.io.threads': 2,
    ...(tls && secured(port, controllerPort, password, tls)),
  };
  const file = join(folder, 'kafka.properties');
  await writeFile(
    file,
    Object.entries(properties).map(([name, value]) => `${name}=${value}\n`),
  );

  const java = [...JAVA_OPTIONS, '-cp', join(JARS, '*')];
  if (!existsSync(join(data, 'meta.properties'))) {
    const clusterId = `--cluster-id=${randomBytes(16).toString('base64url')}`;
    const users = tls ? ['--add-scram', `SCRAM-SHA-512=[name=scamsieve,password=${password}]`] : [];
    await run(pathOf('java'), [...java, 'kafka.tools.StorageTool', 'format', clusterId, ...users, '--config', file]);
  }
  return {
    name: 'kafka',
    port,
    command: pathOf('java'),
    args: [...java, 'kafka.Kafka', file],
    isReady: () => isListening(port),
  };
}
