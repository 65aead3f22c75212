import { Controller, Module, type DynamicModule } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import type { Admin } from '@scamsieve/contracts/admin/audit';
import { upkeepOperations, type ServiceName, type Upkeep } from '@scamsieve/contracts/admin/upkeep';
import type { Database, Sql } from '../database/database.ts';
import { Handles } from '../requests/request-server.ts';
import { audit } from './audit.ts';
import type { EventConsumer } from './event-consumer.ts';
import type { Outbox } from './outbox.ts';
import { watchQueues } from './queue-metrics.ts';

const LETTERS_SHOWN = 20;

interface Parts {
  database: Database;
  outbox: Outbox;
  events: EventConsumer;
  /** SQL that counts the service's waiting jobs. */
  countJobs?: string;
}

@Module({})
class UpkeepModule {}

type LetterCommand = Admin & { id: string };

/** A module for a service to import. It tells admins and Prometheus how deep the service's queues are, and replays its dead letters. */
export function upkeepModule(service: ServiceName, { database, outbox, events, countJobs }: Parts): DynamicModule {
  watchQueues(database, events, countJobs);
  const { read, replay, discard } = upkeepOperations(service);
  const counts = `SELECT (SELECT count(*) FROM ${database.schema}.outbox)::integer AS outbox,
    (SELECT count(*) FROM ${database.schema}.dead_letters)::integer AS "deadLetterCount",
    (${countJobs ?? 'NULL'})::integer AS jobs`;
  const recording =
    (action: string, { adminId, id }: LetterCommand) =>
    (transaction: Sql): Promise<void> =>
      audit(outbox, transaction, { adminId, action, target: `${service}/${id}` });

  @Controller()
  class UpkeepController {
    @Handles(read)
    async read(): Promise<Upkeep> {
      const [[counted], letters, incoming] = await Promise.all([
        database.query<Upkeep>(counts),
        events.deadLetters(LETTERS_SHOWN),
        events.backlog(),
      ]);
      const deadLetters = letters.map((letter) => ({ ...letter, failedAt: letter.failedAt.toISOString() }));
      return { ...(counted as Upkeep), incoming, deadLetters };
    }

    @Handles(replay)
    async replay(@Payload() command: LetterCommand): Promise<object> {
      await events.replay(command.id, recording('dead_letter.replayed', command));
      return {};
    }

    @Handles(discard)
    async discard(@Payload() command: LetterCommand): Promise<object> {
      await events.discard(command.id, recording('dead_letter.discarded', command));
      return {};
    }
  }

  return { module: UpkeepModule, controllers: [UpkeepController] };
}
