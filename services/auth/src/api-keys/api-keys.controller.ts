import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import type { Actor } from '@scamsieve/contracts/auth/callers';
import {
  API_KEY_PREFIX,
  type ApiKey,
  type ApiKeyList,
  type CreatedApiKey,
} from '@scamsieve/contracts/auth/credentials';
import { CREATE_API_KEY, LIST_API_KEYS, REVOKE_API_KEY } from '@scamsieve/contracts/auth/operations';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { ProblemError } from '@scamsieve/contracts/problems';
import { Database, type Sql } from '@scamsieve/platform/database/database';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { Writes } from '../requests/writes.ts';
import { digest, randomToken } from '../secrets.ts';
import { lockActor } from '../sessions/session-rows.ts';
import { noteAccessChange } from '../users/accounts.ts';

const MOST_KEYS = 10;
const API_KEY = 'id, name, last_characters AS "lastCharacters", created_at AS "createdAt"';

export const listApiKeys = (sql: Sql, userId: string): Promise<ApiKey[]> =>
  sql.query(`SELECT ${API_KEY} FROM auth.api_keys WHERE user_id = $1 ORDER BY created_at`, [userId]);

@Controller()
export class ApiKeysController {
  constructor(
    private readonly database: Database,
    private readonly writes: Writes,
  ) {}

  @Handles(LIST_API_KEYS)
  async list(@Payload() { userId }: Actor): Promise<ApiKeyList> {
    return { items: await listApiKeys(this.database, userId) };
  }

  @Handles(CREATE_API_KEY)
  create(@Payload() command: RequestOf<typeof CREATE_API_KEY>, @Ctx() context: HandlerContext): Promise<CreatedApiKey> {
    return this.writes.once(context, async (sql) => {
      const { id } = await lockActor(sql, command);
      if ((await listApiKeys(sql, id)).length >= MOST_KEYS) {
        throw new ProblemError('limit_reached', `An account can have ${MOST_KEYS} API keys. Revoke one first.`);
      }
      const key = API_KEY_PREFIX + randomToken();
      const [stored] = (await sql.query<ApiKey>(
        `INSERT INTO auth.api_keys (user_id, name, key_hash, last_characters) VALUES ($1, $2, $3, $4) RETURNING ${API_KEY}`,
        [id, command.name, digest(key), key.slice(-4)],
      )) as [ApiKey];
      await noteAccessChange(sql, id);
      return { ...stored, key };
    });
  }

  @Handles(REVOKE_API_KEY)
  revoke(@Payload() command: RequestOf<typeof REVOKE_API_KEY>, @Ctx() context: HandlerContext): Promise<object> {
    return this.writes.once(context, async (sql) => {
      const { id: userId } = await lockActor(sql, command);
      const keys = await listApiKeys(sql, userId);
      if (!keys.some(({ id }) => id === command.id)) throw new ProblemError('not_found', 'You have no such API key.');
      await sql.query('DELETE FROM auth.api_keys WHERE id = $1', [command.id]);
      await noteAccessChange(sql, userId);
      return {};
    });
  }
}
