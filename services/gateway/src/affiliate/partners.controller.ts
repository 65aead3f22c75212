import { Controller, Get, Post, Put, Req, Res } from '@nestjs/common';
import {
  DECIDE_PARTNER,
  LIST_OWED,
  LIST_PARTNERS,
  READ_PARTNER_CONTACTS,
  RECORD_PAYOUT,
} from '@scamsieve/contracts/affiliate/operations';
import {
  decisionSchema,
  listedPartnersSchema,
  partnerQuerySchema,
  partnerSchema,
  payoutSchema,
  type ListedPartner,
  type Partner,
} from '@scamsieve/contracts/affiliate/partners';
import { byIdSchema } from '@scamsieve/contracts/auth/operations';
import { parse } from '@scamsieve/contracts/parse';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { string } from 'yup';
import { ownerOf } from '../access/rules.ts';
import { bodyOf } from '../http/json-body.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';
import { OWED_HEAD, owedRow } from './owed-file.ts';

const access = 'admin';

const targetOf = ({ params, caller }: FastifyRequest): { id: string; adminId: string } => ({
  ...parse(byIdSchema, params),
  adminId: ownerOf(caller).userId,
});

@Controller('api/admin/affiliates')
export class PartnersController {
  constructor(private readonly services: Services) {}

  @Get()
  @Describe('Partners and their balances, waiting applications first', {
    access,
    query: partnerQuerySchema,
    reply: listedPartnersSchema,
    errors: [400, 409],
  })
  async list(@Req() { query, id }: FastifyRequest): Promise<ListedPartner[]> {
    const { items } = await this.services.send(LIST_PARTNERS, parse(partnerQuerySchema, query), id);
    return this.withContacts(items, id);
  }

  /** Gathered before it is sent, so that a failure cannot leave a short file that looks whole. */
  @Get('owed.csv')
  @Describe('What is owed after the refund window, as CSV', { access, reply: string(), errors: [409] })
  async exportOwed(@Req() { id }: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    let file = OWED_HEAD;
    for (let after: string | undefined = ''; after !== undefined;) {
      const items: Partner[] = (await this.services.send(LIST_OWED, { after }, id)).items;
      file += (await this.withContacts(items, id)).map(owedRow).join('');
      after = items.at(-1)?.affiliateCode;
    }
    await reply
      .type('text/csv; charset=utf-8')
      .header('content-disposition', 'attachment; filename="affiliates-owed.csv"')
      .send(file);
  }

  @Put(':id/decision')
  @Describe('Approve or reject a partner', { access, body: decisionSchema, reply: partnerSchema, errors: [404, 409] })
  decide(@Req() request: FastifyRequest): Promise<Partner> {
    return this.services.send(DECIDE_PARTNER, { ...bodyOf(request, decisionSchema), ...targetOf(request) }, request.id);
  }

  @Post(':id/payouts')
  @Describe('Record that a partner was paid', { access, body: payoutSchema, reply: partnerSchema, errors: [404, 409] })
  recordPayout(@Req() request: FastifyRequest): Promise<Partner> {
    return this.services.send(RECORD_PAYOUT, { ...bodyOf(request, payoutSchema), ...targetOf(request) }, request.id);
  }

  private async withContacts(partners: Partner[], requestId: string): Promise<ListedPartner[]> {
    if (partners.length === 0) return [];
    const userIds = partners.flatMap(({ userId }) => userId ?? []);
    const { items } = await this.services.send(READ_PARTNER_CONTACTS, { userIds }, requestId);
    const contacts = new Map(items.map(({ userId, ...contact }) => [userId, contact]));
    return partners.map((partner) => ({ ...partner, contact: contacts.get(partner.userId ?? '') ?? null }));
  }
}
