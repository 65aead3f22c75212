import { TestEnvironment } from 'jest-environment-jsdom';

/** jsdom, with the web APIs that it lacks borrowed from Node. */
export default class extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    Object.assign(this.global, { TextEncoder, TextDecoder, Headers, Request, Response, fetch });
  }
}
