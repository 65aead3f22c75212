import { Controller, Get, Req, Res } from '@nestjs/common';
import { READ_TRENDS } from '@scamsieve/contracts/admin/operations';
import {
  livePictureSchema,
  trendsQuerySchema,
  trendsSchema,
  type LivePicture,
  type Trends,
} from '@scamsieve/contracts/live/picture';
import { parse } from '@scamsieve/contracts/parse';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';
import type { OutgoingHttpHeaders } from 'node:http';
import { string } from 'yup';
import { Networks } from '../http/networks.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';
import { LiveStreams } from './live-streams.ts';
import { recent } from './recent.ts';

const TRENDS_LIFETIME_MS = 5000;

@Controller('api')
export class LiveController {
  private readonly trendsByDays = new Map<number, () => Promise<Trends>>();

  constructor(
    private readonly services: Services,
    private readonly streams: LiveStreams,
    private readonly networks: Networks,
  ) {}

  @Get('live')
  @Describe("This site's counters, latest detections and their countries", {
    access: 'anyone',
    reply: livePictureSchema,
  })
  picture(): Promise<LivePicture> {
    return this.streams.read();
  }

  @Get('live/stream')
  @Describe('Server-sent events: the answer of /api/live, whenever it changes', { access: 'anyone', reply: string() })
  stream(@Req() request: FastifyRequest, @Res() reply: FastifyReply): void {
    const network = this.networks.of(request);
    this.streams.checkRoom(network);
    this.streams.open(reply.hijack().raw, reply.getHeaders() as OutgoingHttpHeaders, network);
  }

  @Get('threat-intelligence')
  @Describe('Scans by day, and high-risk ones by kind, brand, country and type', {
    access: 'anyone',
    query: trendsQuerySchema,
    reply: trendsSchema,
    errors: [400],
  })
  trends(@Req() { query }: FastifyRequest): Promise<Trends> {
    const { days } = parse(trendsQuerySchema, query);
    const read =
      this.trendsByDays.get(days) ??
      recent(TRENDS_LIFETIME_MS, () => this.services.send(READ_TRENDS, { days }, randomUUID()));
    this.trendsByDays.set(days, read);
    return read();
  }
}
