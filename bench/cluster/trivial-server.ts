import { Controller, Get, Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';

/** The yardstick: Nest on Fastify, with one route that does nothing. */
@Controller()
class TrivialController {
  @Get()
  hello(): object {
    return { hello: 'world' };
  }
}

@Module({ controllers: [TrivialController] })
class TrivialModule {}

const app = await NestFactory.create(TrivialModule, new FastifyAdapter(), { logger: false });
await app.listen(Number(process.argv[2]), '127.0.0.1');
