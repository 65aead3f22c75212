import { ProblemError } from '@scamsieve/contracts/problems';
import type { PageIndex } from '@scamsieve/contracts/site/pages';
import type { FastifyRequest } from 'fastify';
import { readFile, stat } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { BrandingCopy } from '../branding/branding-copy.ts';
import { Pages, type Visit } from './pages.ts';

export const WEB_ROOT = fileURLToPath(new URL('../../../../frontend/dist', import.meta.url));

/** The built web app under the operator's name. It is read again when it is rebuilt. */
export class BuiltSite {
  private read: { builtAt: number; pages: Pages } | undefined;

  constructor(
    private readonly copy: BrandingCopy,
    private readonly publicUrl: string | undefined,
  ) {}

  async pages(): Promise<Pages> {
    const index = `${WEB_ROOT}/pages.json`;
    const builtAt = (await stat(index).catch(() => undefined))?.mtimeMs;
    if (builtAt === undefined) throw new ProblemError('not_found', 'The web app has not been built.');
    if (this.read?.builtAt !== builtAt) {
      const [template, listed] = await Promise.all([
        readFile(`${WEB_ROOT}/index.html`, 'utf8'),
        readFile(index, 'utf8'),
      ]);
      this.read = { builtAt, pages: new Pages(template, JSON.parse(listed) as PageIndex) };
    }
    return this.read.pages;
  }

  visit({ protocol, host }: FastifyRequest): Visit {
    const address = this.publicUrl ?? `${protocol}://${host}`;
    return {
      name: this.copy.branding.name,
      origin: new URL(URL.canParse(address) ? address : 'http://localhost').origin,
    };
  }
}
