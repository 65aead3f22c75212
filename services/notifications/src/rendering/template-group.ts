import type { Language } from '@scamsieve/contracts/languages';
import type { Letter, TextMessage } from './letter.ts';
import type { Wording } from './wording.ts';

interface Content {
  template: string;
}

type Template<Of, Texts> = (content: Of, texts: Texts, wording: Wording) => Letter | TextMessage;

/** One for each name that `Of` can have, given only the content of that name. */
export type Templates<Of extends Content, Texts> = {
  [Name in Of['template']]: Template<Of & { template: Name }, Texts>;
};

export interface TemplateGroup {
  names: string[];
  texts: Record<Language, object>;
  write(content: Content, wording: Wording): Letter | TextMessage;
}

export function templateGroup<Of extends Content, Texts extends object>(
  texts: Record<Language, Texts>,
  templates: Templates<Of, Texts>,
): TemplateGroup {
  return {
    names: Object.keys(templates),
    texts,
    write(content, wording) {
      const template = templates[content.template as Of['template']] as Template<Content, Texts>;
      return template(content, texts[wording.language], wording);
    },
  };
}
