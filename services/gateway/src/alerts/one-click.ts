import { UNSUBSCRIBE_PATH } from '@scamsieve/contracts/alerts/preferences';
import type { FastifyInstance } from 'fastify';
import { refusal } from '../http/problems.ts';

const FORM_TYPES = ['application/x-www-form-urlencoded', 'multipart/form-data'];

/** RFC 8058's request is a form. It is always the same, so it is not read, and no other route takes one. */
export function acceptOneClick(server: FastifyInstance): void {
  server.addContentTypeParser(FORM_TYPES, ({ routeOptions }, _body, done) =>
    routeOptions.url === UNSUBSCRIBE_PATH ? done(null) : done(refusal(415)),
  );
}
