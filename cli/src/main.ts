import { PAID_PLAN_IDS } from '@scamsieve/contracts/billing/plans';
import { CONTENT_TYPES } from '@scamsieve/contracts/scan/vocabulary';
import type { OnStop } from '@scamsieve/platform/process/lifecycle';
import { Argument, Command, Option } from 'commander';
import { PROCESSES } from './cluster/processes.ts';
import type { SecretsOptions } from './cluster/secrets.ts';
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

program
  .command('service')
  .description('Run one process of a cluster. Settings come from the environment.')
  .addArgument(new Argument('<name>').choices(Object.keys(PROCESSES)))
  .action(async (name: keyof typeof PROCESSES) => void (await PROCESSES[name]()));

const run = async (work: (onStop: OnStop) => Promise<string>): Promise<void> =>
  (await import('./run-command.ts')).runCommand(work);

program
  .command('migrate')
  .description("Bring every service's tables at DATABASE_URL up to date. Services also do this as they start.")
  .action(() =>
    run(async () => {
      const { migrate, SCHEMAS } = await import('./cluster/schemas.ts');
      await migrate(process.env, SCHEMAS, 'info');
      return 'The database is up to date.';
    }),
  );

program
  .command('topics')
  .description('Create the missing Kafka topics. Services also do this as they start.')
  .option('--recreate', 'first delete them with their messages, after a restore, while the services are stopped')
  .action(({ recreate = false }: { recreate?: boolean }) =>
    run(async () => (await import('./cluster/topics.ts')).makeTopics(recreate)),
  );

program
  .command('secrets')
  .description("Print DATA_DIR's secrets as NAME=value lines.")
  .option('--new', 'print new ones instead')
  .option('--used', 'print those that the environment and SECRETS_DIR give instead')
  .option('--into <folder>', 'make those that a folder lacks, one file each, for SECRETS_DIR')
  .action((options: SecretsOptions) => run(async () => (await import('./cluster/secrets.ts')).showSecrets(options)));

program
  .command('backup <file>')
  .description('Save everything that is stored, also while the server runs. Reads DATA_DIR or DATABASE_URL.')
  .action((file: string) => run(async (onStop) => (await import('./backup/command.ts')).backUp(file, onStop)));

program
  .command('restore <file>')
  .description('Load a backup into a new DATA_DIR, or into the empty database at DATABASE_URL.')
  .action((file: string) => run(async (onStop) => (await import('./backup/command.ts')).restore(file, onStop)));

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
    await runTask(createAdmin(email));
  });

admin
  .command('revoke <email>')
  .description('Take admin rights away.')
  .action(async (email: string) => {
    const { runTask, revokeAdmin } = await tasks();
    await runTask(revokeAdmin(email));
  });

admin
  .command('plan <email>')
  .addArgument(new Argument('<plan>').choices(['free', ...PAID_PLAN_IDS]))
  .description('Give a plan without payment, or take it back with free.')
  .action(async (email: string, plan: string) => {
    const { runTask, setPlan } = await tasks();
    await runTask(setPlan(email, plan));
  });

admin
  .command('rotate-keys')
  .description('Replace the keys that sign access tokens, at once.')
  .action(async () => {
    const { runTask, rotateKeys } = await tasks();
    await runTask(rotateKeys);
  });

if (process.env.SECRETS_DIR) {
  const { readSecretsFolder } = await import('@scamsieve/platform/secrets/secrets-folder');
  try {
    for (const [name, value] of Object.entries(readSecretsFolder(process.env.SECRETS_DIR))) process.env[name] ||= value;
  } catch (error) {
    program.error((error as Error).message);
  }
}

await program.parseAsync();
