import type { KafkaConfig, SASLOptions } from 'kafkajs';
import { object, string, type InferType } from 'yup';
import { flag, list, wholeNumber } from '../../settings.ts';

const MECHANISMS = ['plain', 'scram-sha-256', 'scram-sha-512'] as const;

const credential = () =>
  string().test(
    'with-mechanism',
    '${path} and KAFKA_SASL_MECHANISM must be set together',
    (value, { parent }) => !value === !(parent as Record<string, unknown>).KAFKA_SASL_MECHANISM,
  );

export const kafkaSettings = object({
  KAFKA_BROKERS: list('host:port pairs', (item) => /^[^\s/]+:\d{1,5}$/u.test(item)).required('${path} is required'),
  KAFKA_REPLICATION_FACTOR: wholeNumber(1, 1, 9),
  KAFKA_TLS: flag().defined().default(false),
  KAFKA_SASL_MECHANISM: string().lowercase().oneOf(MECHANISMS),
  KAFKA_SASL_USERNAME: credential(),
  KAFKA_SASL_PASSWORD: credential(),
});

export type KafkaSettings = InferType<typeof kafkaSettings>;

export function connectionOf(settings: KafkaSettings): Pick<KafkaConfig, 'brokers' | 'ssl' | 'sasl'> {
  const { KAFKA_SASL_MECHANISM: mechanism, KAFKA_SASL_USERNAME: username, KAFKA_SASL_PASSWORD: password } = settings;
  const sasl = mechanism && ({ mechanism, username, password } as SASLOptions);
  return { brokers: settings.KAFKA_BROKERS, ssl: settings.KAFKA_TLS, sasl };
}
