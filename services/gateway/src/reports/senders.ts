import type { Sender } from '@scamsieve/contracts/reports/operations';
import type { FastifyRequest } from 'fastify';
import type { Networks } from '../http/networks.ts';

export const senderOf = (request: FastifyRequest, networks: Networks): Sender => ({
  network: networks.of(request),
  userId: request.caller?.userId,
});
