import { Controller, Get, type INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { problemSchema } from '@scamsieve/contracts/problem-schema';
import { object } from 'yup';
import { ACCESS_COOKIE } from '../access/credentials.ts';
import { Describe } from './describe.ts';
import { toJsonSchema } from './json-schema.ts';

@Controller('api/openapi.json')
export class OpenApiController {
  private document: OpenAPIObject | undefined;

  /** Reads the routes from the finished application, which cannot be injected. */
  describe(app: INestApplication): void {
    const base = new DocumentBuilder()
      .setTitle('ScamSieve API')
      .setDescription('Checks a message, link or phone number, and says how risky it is, why, and what to do.')
      .setVersion('1')
      .setLicense('MIT', 'https://opensource.org/license/mit')
      .addSecurity('session', { type: 'apiKey', in: 'cookie', name: ACCESS_COOKIE })
      .addSecurity('apiKey', { type: 'http', scheme: 'bearer' })
      .addSecurity('deviceToken', { type: 'http', scheme: 'bearer' })
      .build();
    const components = { ...base.components, schemas: { Problem: toJsonSchema(problemSchema) } };
    this.document = SwaggerModule.createDocument(app, { ...base, components });
  }

  @Get()
  @Describe('This document', { access: 'anyone', reply: object() })
  read(): OpenAPIObject | undefined {
    return this.document;
  }
}
