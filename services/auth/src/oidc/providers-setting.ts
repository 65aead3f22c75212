import { isLoopback } from '@scamsieve/platform/production';
import { array, mixed, object, string, type InferType, type MixedSchema } from 'yup';

function isIssuer(issuer: string): boolean {
  if (!URL.canParse(issuer)) return false;
  const { protocol, hostname } = new URL(issuer);
  return protocol === 'https:' || (protocol === 'http:' && isLoopback(hostname));
}

const providerSchema = object({
  id: string()
    .matches(/^[a-z\d-]{1,40}$/u)
    .required(),
  name: string().required(),
  issuer: string()
    .required()
    .test('issuer', (issuer) => isIssuer(issuer ?? '')),
  clientId: string().required(),
  clientSecret: string().optional(),
});

export type Provider = InferType<typeof providerSchema>;

function readJson(text: unknown): unknown {
  try {
    return typeof text === 'string' ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

/** One message for every fault, because Yup's own would quote the secrets. */
export function providersSetting(): MixedSchema<Provider[] | undefined> {
  return mixed<Provider[]>()
    .transform(readJson)
    .test(
      'providers',
      '${path} must be a JSON array of {id, name, issuer, clientId, clientSecret}, with distinct lower-case ids and https issuers',
      (providers) =>
        providers === undefined ||
        (array(providerSchema.required()).required().isValidSync(providers, { strict: true }) &&
          new Set(providers.map(({ id }) => id)).size === providers.length),
    );
}
