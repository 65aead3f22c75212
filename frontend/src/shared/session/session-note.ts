import type { SignedInUser } from '@scamsieve/contracts/auth/user';
import { readStored, writeStored } from '../storage.ts';

/** What the tabs tell each other about the cookies, which no script can read. It holds no secret. */
export interface SessionNote {
  userId: string;
  /** By this device's clock, so it does not matter how wrong that is. */
  expiresAt: number;
}

export const STORED_AS = 'session';

let unstored: SessionNote | undefined;

export function readNote(): SessionNote | undefined {
  if (unstored) return unstored;
  try {
    const { userId, expiresAt } = JSON.parse(readStored(STORED_AS) ?? '{}') as Partial<SessionNote>;
    return typeof userId === 'string' && typeof expiresAt === 'number' ? { userId, expiresAt } : undefined;
  } catch {
    return undefined;
  }
}

export function writeNote(user: SignedInUser | undefined): void {
  const note = user && { userId: user.id, expiresAt: Date.now() + user.expiresIn * 1000 };
  unstored = writeStored(STORED_AS, note && JSON.stringify(note)) ? undefined : note;
}

export function expiresWithin(milliseconds: number): boolean {
  const note = readNote();
  return note !== undefined && note.expiresAt - Date.now() < milliseconds;
}
