import type { Language } from '@scamsieve/contracts/languages';
import { EXAMPLE_NAMES, type Example } from '@scamsieve/contracts/scan/examples';
import type { Answer } from '@scamsieve/contracts/scan/vocabulary';
import type { Engine } from '@scamsieve/engine/engine';
import { EXAMPLE_MESSAGES, LOOKALIKE_LINK } from './example-texts.ts';

/** The engine's verdicts on the examples, worked out once for each language and answer. Nothing is stored or charged. */
export class JudgedExamples {
  private readonly judged = new Map<string, Example[]>();

  constructor(private readonly engine: Engine) {}

  in(language: Language, answer?: Answer): Example[] {
    const key = [language, answer].join();
    const examples = this.judged.get(key) ?? this.judge(language, answer);
    this.judged.set(key, examples);
    return examples;
  }

  private judge(language: Language, answer: Answer | undefined): Example[] {
    return EXAMPLE_NAMES.map((name) => {
      const content = name === 'link' ? LOOKALIKE_LINK : EXAMPLE_MESSAGES[language][name];
      const first = this.engine.scan({ content, language });
      const answers = answer && Object.fromEntries(first.questions.map(({ id }) => [id, answer]));
      const verdict = answers ? this.engine.scan({ content, language, answers }) : first;
      return { name, content, result: { id: `example-${name}`, ...verdict } };
    });
  }
}
