import { isLoopback } from '@scamsieve/platform/production';
import type { IncomingHttpHeaders } from 'node:http';

const FORWARDING_HEADER = /^(?:forwarded|via|x-real-ip|x-forwarded-.*)$/u;

/**
 * Whether a request comes straight from this machine. A proxy or tunnel also connects from loopback, and so does a
 * page whose own name was pointed at 127.0.0.1: the first adds a header, and the second keeps its name in `Host`.
 */
export function isLocalRequest(peer: string | undefined, headers: IncomingHttpHeaders): boolean {
  const hostname = /^(\[[\da-f:]+\]|[\w.-]+)(?::\d+)?$/iu.exec(headers.host ?? '')?.[1] ?? '';
  const isForwarded = Object.keys(headers).some((name) => FORWARDING_HEADER.test(name));
  return isLoopback(peer ?? '') && isLoopback(hostname) && !isForwarded;
}
