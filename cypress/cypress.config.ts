import { defineConfig } from 'cypress';

export default defineConfig({
  e2e: {
    baseUrl: 'http://localhost:3000',
    specPattern: '*.cy.ts',
    supportFile: false,
    fixturesFolder: false,
    screenshotsFolder: '.cache/screenshots',
    defaultCommandTimeout: 15_000,
  },
});
