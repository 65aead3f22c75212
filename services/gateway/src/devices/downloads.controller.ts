import { Controller, Get, Inject, Param, Res } from '@nestjs/common';
import { BROWSERS, extensionOffersSchema, type ExtensionOffers } from '@scamsieve/contracts/devices/devices';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { FastifyReply } from 'fastify';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { string } from 'yup';
import { Describe } from '../openapi/describe.ts';
import { SETTINGS, type GatewaySettings } from '../settings.ts';

const ROOT = fileURLToPath(new URL('../../../../extension/dist', import.meta.url));
const FILES = { chrome: 'scamsieve-chromium.zip', edge: 'scamsieve-chromium.zip', firefox: 'scamsieve-firefox.zip' };

const isBuilt = (file: string): boolean => Object.values(FILES).includes(file) && existsSync(join(ROOT, file));

@Controller('api/extension')
export class DownloadsController {
  constructor(@Inject(SETTINGS) private readonly settings: GatewaySettings) {}

  @Get()
  @Describe('Where to get the extension', { access: 'anyone', reply: extensionOffersSchema })
  offers(): ExtensionOffers {
    const { CHROME_STORE_URL: chrome, EDGE_STORE_URL: edge, FIREFOX_STORE_URL: firefox } = this.settings;
    return {
      items: BROWSERS.map((browser) => ({
        browser,
        download: isBuilt(FILES[browser]) ? `/api/extension/${FILES[browser]}` : null,
        store: { chrome, edge, firefox }[browser] ?? null,
      })),
    };
  }

  @Get(':file')
  @Describe('The extension, as a zip file', { access: 'anyone', reply: string(), errors: [404] })
  async download(@Res() reply: FastifyReply, @Param('file') file: string): Promise<void> {
    if (!isBuilt(file)) throw new ProblemError('not_found', 'GET /api/extension names the files that there are.');
    await reply
      .header('content-disposition', `attachment; filename="${file}"`)
      .header('cache-control', 'no-cache')
      .sendFile(file, ROOT);
  }
}
