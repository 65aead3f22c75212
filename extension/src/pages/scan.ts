import { MAX_CONTENT_LENGTH, findContentProblem } from '@scamsieve/contracts/scan/content';
import type { Verdict } from '@scamsieve/contracts/scan/result';
import type { ContentType } from '@scamsieve/contracts/scan/vocabulary';
import { createEngine, type Engine } from '@scamsieve/engine/engine';
import { LINK_MODEL_FILE, parseLinkModel } from '@scamsieve/engine/links/model/link-model';
import { loadModels } from '@scamsieve/engine/models';
import { ask, Fault } from '../messages.ts';
import { readModelFile } from '../model-files.ts';
import { language } from '../texts.ts';

let whole: Promise<Engine> | undefined;

/** The popup opens sooner without the larger model, which a link does not need. */
async function engineFor(contentType: ContentType | undefined): Promise<Engine> {
  if (contentType !== 'link') return (whole ??= loadModels(readModelFile).then(createEngine));
  return createEngine({ link: parseLinkModel(await readModelFile(LINK_MODEL_FILE)), fingerprint: 'links' });
}

/** A manual check. It runs on the device, and is rated as the site's scanner would rate it. */
export async function scan(content: string, contentType?: ContentType): Promise<Verdict> {
  if (findContentProblem(content, contentType))
    throw new Fault(content.length > MAX_CONTENT_LENGTH ? 'tooLong' : 'tooShort');
  const request = { content, contentType, language: language(), country: new Intl.Locale(navigator.language).region };
  const engine = await engineFor(contentType);
  const assessment = engine.assess(request);
  const facts = await ask('listFacts', { subjects: assessment.subjects, isAlone: assessment.contentType === 'link' });
  return engine.conclude(request, assessment, facts ?? undefined);
}
