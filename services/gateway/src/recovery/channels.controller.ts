import { Controller, Get } from '@nestjs/common';
import { reportChannelsSchema, type ReportChannels } from '@scamsieve/contracts/recovery/channels';
import { Describe } from '../openapi/describe.ts';
import { ChannelList } from './channel-list.ts';

@Controller('api/report-channels')
export class ChannelsController {
  constructor(private readonly list: ChannelList) {}

  @Get()
  @Describe('Where each country takes reports of fraud', { access: 'anyone', reply: reportChannelsSchema })
  channels(): Promise<ReportChannels> {
    return this.list.current();
  }
}
