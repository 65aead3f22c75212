import { ProblemError } from '@scamsieve/contracts/problems';
import type { OnStop } from '@scamsieve/platform/process/lifecycle';
import { StartupError } from '@scamsieve/platform/settings';

/** Prints what the work returns, or why it was refused, and then undoes what it started. */
export async function runCommand(work: (onStop: OnStop) => Promise<string>): Promise<void> {
  const steps: (() => Promise<unknown>)[] = [];
  try {
    console.log(await work((step) => steps.unshift(step)));
  } catch (error) {
    if (!(error instanceof ProblemError || error instanceof StartupError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  } finally {
    for (const step of steps) await step();
  }
}
