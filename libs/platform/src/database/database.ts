import { setTimeout as sleep } from 'node:timers/promises';
import { DataSource, MigrationExecutor, QueryFailedError, type MigrationInterface } from 'typeorm';
import { object, type InferType } from 'yup';
import type { Log } from '../log.ts';
import { unavailable } from '../requests/envelope.ts';
import { url, wholeNumber } from '../settings.ts';

export const databaseSettings = object({
  DATABASE_URL: url('postgres', 'postgresql').required('${path} is required'),
  DATABASE_POOL_SIZE: wholeNumber(5, 1, 100),
});

export type Migration = new () => MigrationInterface;

/** Runs SQL: on any connection, or inside one transaction. Tables are always named with their schema. */
export interface Sql {
  query<Row>(text: string, parameters?: unknown[]): Promise<Row[]>;
}

/** Lost connections, shutdowns, exhausted resources, timeouts and deadlocks: trying again may work. */
function isOutage(error: unknown): boolean {
  const cause: unknown = error instanceof QueryFailedError ? error.driverError : error;
  const { code = '', message = '', syscall } = cause as NodeJS.ErrnoException;
  return (
    syscall !== undefined ||
    /^(?:08|25P03|40|53|57|ECONN)/u.test(code) ||
    /Connection terminated|timeout|not queryable|already released/iu.test(message)
  );
}

/** A service's own Postgres schema. An outage surfaces as `service_unavailable`. */
export class Database implements Sql {
  private constructor(
    readonly schema: string,
    private readonly source: DataSource,
    private readonly log: Log,
  ) {}

  /** Waits for Postgres, then brings the schema up to date. Replicas may do so at once. */
  static async open(
    schema: string,
    migrations: Migration[],
    settings: InferType<typeof databaseSettings>,
    log: Log,
  ): Promise<Database> {
    const source = new DataSource({
      type: 'postgres',
      url: settings.DATABASE_URL,
      poolSize: settings.DATABASE_POOL_SIZE,
      connectTimeoutMS: 5000,
      applicationName: `scamsieve-${schema}`,
      installExtensions: false,
      // A replica that freezes or is cut off in a transaction must not keep its locks.
      extra: { keepAlive: true, keepAliveInitialDelayMillis: 10_000, idle_in_transaction_session_timeout: 3000 },
      poolErrorHandler: (err: unknown) => log.warn({ err }, 'Database connection lost'),
      schema,
      migrations,
    });
    while (!source.isInitialized) {
      await source.initialize().catch(async (err: unknown) => {
        if (!isOutage(err)) throw err;
        log.warn({ err }, 'Waiting for the database');
        await sleep(2000);
      });
    }
    const database = new Database(schema, source, log);
    await database.migrate();
    return database;
  }

  query<Row>(text: string, parameters?: unknown[]): Promise<Row[]> {
    return this.source.query<Row[]>(text, parameters).catch((error: unknown) => this.fail(error));
  }

  /** `work` must use the `Sql` that it is given: the database itself would run outside the transaction. */
  transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.source.transaction(work).catch((error: unknown) => this.fail(error));
  }

  async ping(): Promise<void> {
    await this.query('SELECT 1');
  }

  /** For a readiness check, to which an outage is an answer and not an error. */
  isReachable(): Promise<boolean> {
    return this.ping().then(
      () => true,
      () => false,
    );
  }

  close(): Promise<void> {
    return this.source.destroy();
  }

  private migrate(): Promise<void> {
    return this.source.transaction(async (manager) => {
      await manager.query('SELECT pg_advisory_xact_lock(hashtext($1))', [`scamsieve.${this.schema}.migrations`]);
      // CREATE SCHEMA IF NOT EXISTS needs the right to create schemas even when this one is there.
      if (!(await manager.queryRunner?.hasSchema(this.schema))) await manager.query(`CREATE SCHEMA ${this.schema}`);
      const applied = await new MigrationExecutor(this.source, manager.queryRunner).executePendingMigrations();
      for (const { name } of applied) this.log.info({ migration: name }, 'Migration applied');
    });
  }

  private fail(err: unknown): never {
    if (!isOutage(err)) throw err;
    this.log.warn({ err }, 'Database is unavailable');
    throw unavailable();
  }
}
