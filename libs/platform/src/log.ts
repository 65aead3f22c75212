import type { LoggerService } from '@nestjs/common';
import { destination, pino, stdTimeFunctions, type Logger } from 'pino';
import { object, string } from 'yup';

/** When nothing reads the log, lines past this are dropped rather than kept in memory. */
const MAX_UNWRITTEN_BYTES = 16 * 1024 * 1024;

export type Log = Logger;

export const logSettings = object({
  LOG_LEVEL: string().lowercase().oneOf(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
});

/** Drivers attach queries and payloads to their errors, so only these fields are logged. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { type: error.name, message: error.message, stack: error.stack };
}

/** JSON lines on standard output. Writes are batched under load, and flushed at exit. */
export function createLog(level: string): Log {
  return pino(
    {
      level,
      base: { pid: process.pid },
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    destination({ sync: false, maxLength: MAX_UNWRITTEN_BYTES }),
  );
}

export function nestLogger(log: Log): LoggerService {
  return {
    log: (message: unknown) => log.debug(message),
    warn: (message: unknown) => log.warn(message),
    error: (message: unknown) => log.error(message),
  };
}
