import { appealSchema, type Appeal } from '@scamsieve/contracts/reports/appeals';
import { readStored, writeStored } from '../../shared/storage.ts';

const STORED_AS = 'appeals.v1';
const MOST_KEPT = 10;

/** An appeal has no account, so this device remembers the way back to it. Damaged entries are left out. */
export function loadOwnAppeals(): Appeal[] {
  try {
    const stored = JSON.parse(readStored(STORED_AS) ?? '[]') as unknown[];
    return stored.filter(
      (entry): entry is Appeal =>
        appealSchema.required().isValidSync(entry, { strict: true }) && !Number.isNaN(Date.parse(entry.createdAt)),
    );
  } catch {
    return [];
  }
}

export function rememberAppeal(appeal: Appeal): void {
  const others = loadOwnAppeals().filter(({ id }) => id !== appeal.id);
  writeStored(STORED_AS, JSON.stringify([appeal, ...others].slice(0, MOST_KEPT)));
}
