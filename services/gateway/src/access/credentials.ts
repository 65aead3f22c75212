import type { FastifyRequest } from 'fastify';

export const ACCESS_COOKIE = 'ss_access';

/** Other schemes are left alone: a proxy in front may ask for Basic credentials of its own. */
export function bearerOf({ headers }: FastifyRequest): string | undefined {
  const { authorization = '' } = headers;
  return /^bearer(?: |$)/iu.test(authorization) ? authorization.slice('bearer'.length).trim() : undefined;
}

/** An access token or an API key. */
export const credentialOf = (request: FastifyRequest): string | undefined =>
  bearerOf(request) ?? (request.cookies[ACCESS_COOKIE] || undefined);
