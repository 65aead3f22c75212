import { Controller, Get, Param, Post, Put, Req, Res } from '@nestjs/common';
import { emptySchema } from '@scamsieve/contracts/auth/callers';
import { READ_JUDGED_SCAN } from '@scamsieve/contracts/lists/operations';
import { parse } from '@scamsieve/contracts/parse';
import { ProblemError } from '@scamsieve/contracts/problems';
import { feedbackSchema } from '@scamsieve/contracts/reports/feedback';
import {
  GIVE_FEEDBACK,
  LIST_PUBLIC_ENTRIES,
  PREVIEW_REPORT,
  READ_EXPORT_VERSION,
  READ_LISTED_ITEMS,
  SUBMIT_REPORT,
  type ListedItem,
} from '@scamsieve/contracts/reports/operations';
import {
  EXPORT_FILES,
  previewRequestSchema,
  previewSchema,
  publicEntriesSchema,
  publicQuerySchema,
  receiptSchema,
  reportSchema,
} from '@scamsieve/contracts/reports/report';
import type { ExportFile, Preview, PublicEntry, Receipt } from '@scamsieve/contracts/reports/report';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Readable } from 'node:stream';
import { string } from 'yup';
import { bodyOf } from '../http/json-body.ts';
import { Networks } from '../http/networks.ts';
import { Countries } from '../live/countries.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';
import { FORMATS } from './export-files.ts';
import { senderOf } from './senders.ts';

@Controller('api')
export class ReportsController {
  constructor(
    private readonly services: Services,
    private readonly networks: Networks,
    private readonly countries: Countries,
  ) {}

  @Post('reports/preview')
  @Describe('What would be kept of a report', { access: 'anyone', body: previewRequestSchema, reply: previewSchema })
  preview(@Req() request: FastifyRequest): Promise<Preview> {
    return this.services.send(PREVIEW_REPORT, bodyOf(request, previewRequestSchema), request.id);
  }

  @Post('reports')
  @Describe('Report a scam', { access: 'guest_or_account', body: reportSchema, reply: receiptSchema })
  async submit(@Req() request: FastifyRequest): Promise<Receipt> {
    await this.services.send(
      SUBMIT_REPORT,
      { ...bodyOf(request, reportSchema), ...senderOf(request, this.networks), sentFrom: this.countries.of(request) },
      request.id,
    );
    return { success: true, message: 'Thank you for helping protect others from scams.' };
  }

  @Get('reports')
  @Describe('Confirmed scams, newest first', {
    access: 'anyone',
    query: publicQuerySchema,
    reply: publicEntriesSchema,
    errors: [400],
  })
  async list(@Req() { query, id }: FastifyRequest): Promise<PublicEntry[]> {
    return (await this.services.send(LIST_PUBLIC_ENTRIES, parse(publicQuerySchema, query), id)).items;
  }

  @Get('reports/exports/:file')
  @Describe(`Confirmed links and numbers as a file: ${EXPORT_FILES.join(', ')}`, {
    access: 'anyone',
    reply: string(),
    errors: [404],
  })
  async export(
    @Req() { id, headers }: FastifyRequest,
    @Res() reply: FastifyReply,
    @Param('file') name: string,
  ): Promise<void> {
    const file = EXPORT_FILES.find((known) => known === name);
    if (!file) throw new ProblemError('not_found', `The files are ${EXPORT_FILES.join(', ')}.`);
    const { version } = await this.services.send(READ_EXPORT_VERSION, {}, id);
    reply.header('etag', `"${version}"`).header('cache-control', 'public, no-cache');
    if (headers['if-none-match']?.includes(`"${version}"`)) return void (await reply.status(304).send());
    await reply.type(FORMATS[file].mediaType).send(Readable.from(this.write(file, id), { objectMode: false }));
  }

  @Put('feedback')
  @Describe('Say whether a result was right', {
    access: 'guest_or_account',
    body: feedbackSchema,
    reply: emptySchema,
    errors: [404],
  })
  async giveFeedback(@Req() request: FastifyRequest): Promise<object> {
    const feedback = bodyOf(request, feedbackSchema);
    const sender = senderOf(request, this.networks);
    const scan = await this.services.send(
      READ_JUDGED_SCAN,
      { scanId: feedback.scanId, userId: sender.userId },
      request.id,
    );
    return this.services.send(GIVE_FEEDBACK, { ...feedback, ...scan, ...sender }, request.id);
  }

  /** If a page fails, the download breaks off, so nobody takes a part for the whole. */
  private async *write(file: ExportFile, requestId: string): AsyncGenerator<string> {
    const format = FORMATS[file];
    for (let after: string | undefined = ''; after !== undefined;) {
      const { items }: { items: ListedItem[] } = await this.services.send(READ_LISTED_ITEMS, { after }, requestId);
      yield (after ? '' : format.head) + items.map((item) => format.line(item)).join('');
      after = items.at(-1)?.value;
    }
  }
}
