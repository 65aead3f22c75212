import type { Language } from '@scamsieve/contracts/languages';
import { EXAMPLE_NAMES, type Example } from '@scamsieve/contracts/scan/examples';
import type { Engine } from '@scamsieve/engine/engine';
import { EXAMPLE_MESSAGES, LOOKALIKE_LINK } from './example-texts.ts';

/** The engine's verdicts on the examples, worked out once for each language. Nothing is stored or charged. */
export class JudgedExamples {
  private readonly judged = new Map<Language, Example[]>();

  constructor(private readonly engine: Engine) {}

  in(language: Language): Example[] {
    const examples = this.judged.get(language) ?? this.judge(language);
    this.judged.set(language, examples);
    return examples;
  }

  private judge(language: Language): Example[] {
    return EXAMPLE_NAMES.map((name) => {
      const content = name === 'link' ? LOOKALIKE_LINK : EXAMPLE_MESSAGES[language][name];
      return { name, content, result: { id: `example-${name}`, ...this.engine.scan({ content, language }) } };
    });
  }
}
