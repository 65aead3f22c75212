import { Controller, Get, Param, Put, Req } from '@nestjs/common';
import { byIdSchema } from '@scamsieve/contracts/auth/operations';
import { parse } from '@scamsieve/contracts/parse';
import {
  appealQuerySchema,
  moderatedAppealSchema,
  moderatedAppealsSchema,
  rulingSchema,
  type ModeratedAppeal,
} from '@scamsieve/contracts/reports/appeals';
import {
  feedbackListSchema,
  feedbackQuerySchema,
  feedbackTallySchema,
  type FeedbackTally,
  type KeptFeedback,
} from '@scamsieve/contracts/reports/feedback';
import {
  campaignDetailSchema,
  campaignQuerySchema,
  campaignsSchema,
  decisionSchema,
  type Campaign,
  type CampaignDetail,
} from '@scamsieve/contracts/reports/moderation';
import {
  DECIDE_APPEAL,
  DECIDE_CAMPAIGN,
  LIST_APPEALS,
  LIST_CAMPAIGNS,
  LIST_FEEDBACK,
  READ_CAMPAIGN,
  TALLY_FEEDBACK,
} from '@scamsieve/contracts/reports/operations';
import type { FastifyRequest } from 'fastify';
import { ownerOf } from '../access/rules.ts';
import { bodyOf } from '../http/json-body.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';

const access = 'admin';

@Controller('api/admin')
export class ModerationController {
  constructor(private readonly services: Services) {}

  @Get('campaigns')
  @Describe('Groups of reports, by distinct reporters', {
    access,
    query: campaignQuerySchema,
    reply: campaignsSchema,
    errors: [400],
  })
  async listCampaigns(@Req() { query, id }: FastifyRequest): Promise<Campaign[]> {
    return (await this.services.send(LIST_CAMPAIGNS, parse(campaignQuerySchema, query), id)).items;
  }

  @Get('campaigns/:id')
  @Describe('A group, with its links, numbers and reports', { access, reply: campaignDetailSchema, errors: [400, 404] })
  readCampaign(@Req() request: FastifyRequest, @Param('id') id: string): Promise<CampaignDetail> {
    return this.services.send(READ_CAMPAIGN, parse(byIdSchema, { id }), request.id);
  }

  @Put('campaigns/:id/decision')
  @Describe('Confirm or reject a group', { access, body: decisionSchema, reply: campaignDetailSchema, errors: [404] })
  decideCampaign(@Req() request: FastifyRequest, @Param('id') id: string): Promise<CampaignDetail> {
    const decision = { ...bodyOf(request, decisionSchema), ...parse(byIdSchema, { id }) };
    return this.services.send(DECIDE_CAMPAIGN, { ...decision, adminId: ownerOf(request.caller).userId }, request.id);
  }

  @Get('appeals')
  @Describe('Appeals, the longest waiting first', {
    access,
    query: appealQuerySchema,
    reply: moderatedAppealsSchema,
    errors: [400],
  })
  async listAppeals(@Req() { query, id }: FastifyRequest): Promise<ModeratedAppeal[]> {
    return (await this.services.send(LIST_APPEALS, parse(appealQuerySchema, query), id)).items;
  }

  @Put('appeals/:id/decision')
  @Describe('Uphold or refuse an appeal', { access, body: rulingSchema, reply: moderatedAppealSchema, errors: [404] })
  decideAppeal(@Req() request: FastifyRequest, @Param('id') id: string): Promise<ModeratedAppeal> {
    const ruling = { ...bodyOf(request, rulingSchema), ...parse(byIdSchema, { id }) };
    return this.services.send(DECIDE_APPEAL, { ...ruling, adminId: ownerOf(request.caller).userId }, request.id);
  }

  @Get('feedback')
  @Describe('Feedback on results, newest first', {
    access,
    query: feedbackQuerySchema,
    reply: feedbackListSchema,
    errors: [400],
  })
  async listFeedback(@Req() { query, id }: FastifyRequest): Promise<KeptFeedback[]> {
    return (await this.services.send(LIST_FEEDBACK, parse(feedbackQuerySchema, query), id)).items;
  }

  @Get('feedback/tally')
  @Describe('How often each rating was called right or wrong', { access, reply: feedbackTallySchema })
  tally(@Req() { id }: FastifyRequest): Promise<FeedbackTally> {
    return this.services.send(TALLY_FEEDBACK, {}, id);
  }
}
