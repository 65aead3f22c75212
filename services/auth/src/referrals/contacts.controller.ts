import { Controller } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { READ_PARTNER_CONTACTS } from '@scamsieve/contracts/affiliate/operations';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { Database } from '@scamsieve/platform/database/database';
import { Handles } from '@scamsieve/platform/requests/request-server';

const READ = `
  SELECT id AS "userId", email, email_verified AS "emailVerified", full_name AS "fullName"
  FROM auth.users WHERE id = ANY ($1)`;

@Controller()
export class PartnerContactsController {
  constructor(private readonly database: Database) {}

  @Handles(READ_PARTNER_CONTACTS)
  async read(@Payload() { userIds }: RequestOf<typeof READ_PARTNER_CONTACTS>): Promise<object> {
    return { items: await this.database.query(READ, [userIds]) };
  }
}
