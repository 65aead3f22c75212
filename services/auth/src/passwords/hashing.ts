import { hash, verify } from '@node-rs/argon2';
import { randomToken } from '../secrets.ts';

// The library's algorithm is Argon2id. The costs are OWASP's least, and are stored with each hash.
const COSTS = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

/** Keyboards differ in how they encode the same accented or full-width letters. */
export const foldPassword = (password: string): string => password.normalize('NFKC');

export const hashPassword = (password: string): Promise<string> => hash(foldPassword(password), COSTS);

const decoy = hashPassword(randomToken());

/** Takes as long without a hash as with one, so that the time does not show who has an account. */
export async function isPassword(password: string, passwordHash: string | null | undefined): Promise<boolean> {
  return verify(passwordHash ?? (await decoy), foldPassword(password));
}
