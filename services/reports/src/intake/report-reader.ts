import { LINK_MODEL_FILE, parseLinkModel, type LinkModel } from '@scamsieve/engine/links/model/link-model';
import { readReport, type ReportReading } from '@scamsieve/engine/lists/read-report';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** Needs only the link model, which knows the popular sites that must not be listed whole. */
export class ReportReader {
  constructor(private readonly model: LinkModel) {}

  static async load(): Promise<ReportReader> {
    const folder = join(createRequire(import.meta.url).resolve('@scamsieve/engine/models'), '../../models');
    return new ReportReader(parseLinkModel(await readFile(join(folder, LINK_MODEL_FILE))));
  }

  read({ content, country }: { content: string; country?: string }): ReportReading {
    return readReport(content, country, this.model);
  }
}
