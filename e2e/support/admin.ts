import { scamsieve } from './command.ts';

export const runAdmin = (settings: Record<string, string>, args: string[], input = '') =>
  scamsieve(settings, ['admin', ...args], input);
