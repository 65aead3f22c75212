import { PAID_PLAN_IDS } from '@scamsieve/contracts/billing/plans';
import { CONTENT_TYPES } from '@scamsieve/contracts/scan/vocabulary';
import { Argument, Command, Option } from 'commander';
import type { ScanOptions } from './scan/command.ts';

// Each command loads its own code, so that a scan does not wait for the server's.
const program = new Command('scamsieve').description('Check messages, links and phone numbers for scams.');

program
  .command('scan')
  .description('Scan on this computer. Needs no server and no network.')
  .argument('[content...]', 'what to scan; read from standard input when absent')
  .option('--file <path>', 'read the input from a file')
  .option('--json', 'print the result as JSON')
  .option('--jsonl', 'read one JSON request a line, and write one JSON result a line')
  .addOption(new Option('--type <type>', 'what the content is; detected when absent').choices(CONTENT_TYPES))
  .option('--language <tag>', 'language of the reasons and advice, such as es')
  .option('--country <code>', 'country for national phone numbers, such as GB')
  .action(async (words: string[], options: ScanOptions) => {
    const { scan } = await import('./scan/command.ts');
    process.exitCode = await scan(words, options);
  });

program
  .command('serve')
  .description('Serve the web app and the API from one process. Settings come from the environment.')
  .action(async () => {
    const { serve } = await import('./serve/command.ts');
    await serve();
  });

const admin = program
  .command('admin')
  .description('Manage accounts, also while the server runs. Reads DATA_DIR or DATABASE_URL.');
const tasks = () => import('./admin/command.ts');

admin
  .command('create <email>')
  .alias('promote')
  .description('Make an admin. Asks for a password, unless the address has a verified account.')
  .action(async (email: string) => {
    const { runTask, createAdmin } = await tasks();
    process.exitCode = await runTask(createAdmin(email));
  });

admin
  .command('revoke <email>')
  .description('Take admin rights away.')
  .action(async (email: string) => {
    const { runTask, revokeAdmin } = await tasks();
    process.exitCode = await runTask(revokeAdmin(email));
  });

admin
  .command('plan <email>')
  .addArgument(new Argument('<plan>').choices(['free', ...PAID_PLAN_IDS]))
  .description('Give a plan without payment, or take it back with free.')
  .action(async (email: string, plan: string) => {
    const { runTask, setPlan } = await tasks();
    process.exitCode = await runTask(setPlan(email, plan));
  });

admin
  .command('rotate-keys')
  .description('Replace the keys that sign access tokens, at once.')
  .action(async () => {
    const { runTask, rotateKeys } = await tasks();
    process.exitCode = await runTask(rotateKeys);
  });

await program.parseAsync();
