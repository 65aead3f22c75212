import { Controller } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { matchLanguage } from '@scamsieve/contracts/languages';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { READ_EXAMPLES, type Examples } from '@scamsieve/contracts/scan/examples';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { JudgedExamples } from './judged-examples.ts';

@Controller()
export class ExamplesController {
  constructor(private readonly examples: JudgedExamples) {}

  @Handles(READ_EXAMPLES)
  read(@Payload() { language, answer }: RequestOf<typeof READ_EXAMPLES>): Examples {
    return { items: this.examples.in(matchLanguage(language), answer) };
  }
}
