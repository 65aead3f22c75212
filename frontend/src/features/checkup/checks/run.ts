import type { SessionList } from '@scamsieve/contracts/auth/credentials';
import type { User } from '@scamsieve/contracts/auth/user';
import { CHECKS, type Check } from '@scamsieve/contracts/checkup/checks';
import { checkBrowserAge } from './browser-age.ts';
import { askExtension, checkProxy, checkSweeping, withFact } from './extension.ts';
import { naming, unchecked, warnIf, type Answers, type Finding, type Result } from './finding.ts';
import { checkAgainst, hashFile, type ListServer } from './lists.ts';
import { checkClock, checkConnection, checkPermissions, checkStorage, readClockError } from './page.ts';

const UNUSED_SESSION_MS = 14 * 86_400_000;

interface Run {
  user: User;
  answers: Answers;
  server: ListServer & { readSessions: () => Promise<SessionList> };
  /** The check in hand, and the share of all that is done. */
  onProgress: (check: Check, share: number) => void;
  signal: AbortSignal;
}

const told = (answer: boolean | undefined, status: Result['status']): Result =>
  answer === undefined ? unchecked('unanswered') : { status: answer ? status : 'safe', isTold: true };

/** Runs the checks in order. One that fails is reported as not checked, and the rest go on. */
export async function runCheckup({ user, answers, server, onProgress, signal }: Run): Promise<Finding[]> {
  const findings: Finding[] = [];
  const progress = (check: Check, part = 0): void => onProgress(check, (findings.length + part) / CHECKS.length);
  const facts = askExtension(signal);
  const clockError = readClockError();
  const now = Date.now() - (await clockError.catch(() => 0));

  async function checkFile(file: File): Promise<Result> {
    const id = await hashFile(file, (share) => progress('file', share), signal);
    return checkAgainst(server, 'files', [{ id, name: file.name }]);
  }

  const checks: Record<Check, () => Result | Promise<Result>> = {
    browser_age: () => checkBrowserAge(navigator.userAgent, now),
    listed_extensions: async () =>
      withFact(await facts, 'extensions', (all) => checkAgainst(server, 'extensions', all)),
    sweeping_extensions: async () => withFact(await facts, 'extensions', checkSweeping),
    site_blocking: async () => withFact(await facts, 'blocksHarmfulSites', (isOn) => warnIf(!isOn)),
    connection: checkConnection,
    clock: () => clockError.then(checkClock),
    proxy: () => facts.then(checkProxy),
    storage: checkStorage,
    permissions: checkPermissions,
    downloads: async () => withFact(await facts, 'dangerousDownloads', (names) => naming(names, 'danger')),
    file: () => (answers.file ? checkFile(answers.file) : unchecked('noFile')),
    remote_control: () => told(answers.remote_control, 'danger'),
    app_from_link: () => told(answers.app_from_link, 'warning'),
    programs: () => unchecked('notFromHere'),
    second_factor: () => warnIf(!user.hasSecondFactor),
    email: () => warnIf(!user.emailVerified),
    async sessions() {
      const { items } = await server.readSessions();
      return warnIf(
        items.some(({ current, lastUsedAt }) => !current && now - Date.parse(lastUsedAt) > UNUSED_SESSION_MS),
      );
    },
  };

  for (const check of CHECKS) {
    signal.throwIfAborted();
    progress(check);
    const result = await Promise.resolve()
      .then(checks[check])
      .catch(() => unchecked('failed'));
    findings.push({ check, ...result });
  }
  return findings;
}
