import { availableParallelism } from 'node:os';
import { SWC } from './scripts/swc.js';

const SWC_REACT = {
  jsc: { ...SWC.jsc, parser: { syntax: 'typescript', tsx: true }, transform: { react: { runtime: 'automatic' } } },
};

/** Workspace packages resolve to their sources, so unit tests need no build. */
const SOURCES = {
  '^@scamsieve/(contracts|engine|platform)/(.*)$': '<rootDir>/libs/$1/src/$2.ts',
  '^@scamsieve/(affiliate|auth|gateway|notifications|reports|scan)/(.*)$': '<rootDir>/services/$1/src/$2.ts',
};

function project(displayName, testMatch, overrides = {}) {
  return {
    displayName,
    testMatch: testMatch.map((pattern) => `<rootDir>/${pattern}`),
    extensionsToTreatAsEsm: ['.ts', '.tsx'],
    transform: { '\\.ts$': ['@swc/jest', SWC], '\\.tsx$': ['@swc/jest', SWC_REACT] },
    modulePathIgnorePatterns: ['<rootDir>/\\.(cache|data|venv)/', '<rootDir>/training/\\.venv/'],
    moduleNameMapper: SOURCES,
    ...overrides,
  };
}

export default {
  testTimeout: 120_000,
  // Much of the suites' time is spent waiting, so even two cores are worth two workers.
  maxWorkers: Math.min(4, Math.max(2, availableParallelism() - 1)),
  projects: [
    project('unit', ['{libs,services}/*/src/**/*.test.ts', '{bench,training,extension}/**/*.test.ts']),
    project('frontend', ['frontend/src/**/*.test.{ts,tsx}'], {
      testEnvironment: '<rootDir>/frontend/src/shared/testing/environment.js',
      moduleNameMapper: {
        '^@scamsieve/(contracts|engine)/(.*)$': '<rootDir>/libs/$1/src/$2.ts',
        '\\.css$': '<rootDir>/frontend/src/shared/testing/no-styles.ts',
      },
    }),
    project('cli', ['cli/src/**/*.test.ts']),
    project('embedded', ['e2e/{api,accounts,admin,defence,fuzz,messaging,notifications,shares,embedded}/**/*.test.ts']),
    project('cluster', ['e2e/{api,accounts,admin,defence,messaging,shares,cluster}/**/*.test.ts'], {
      globals: { DEPLOYMENT: 'cluster' },
    }),
    project('chaos', ['e2e/chaos/**/*.test.ts'], { globals: { DEPLOYMENT: 'cluster' } }),
    project('fuzz', ['{libs,services}/*/src/**/*.test.ts', 'e2e/fuzz/**/*.test.ts'], {
      moduleNameMapper: { ...SOURCES, '^fast-check$': '<rootDir>/e2e/fuzz/at-length.ts' },
    }),
    project('deploy', ['e2e/deploy/**/*.test.ts']),
    project('browser', ['e2e/browser/**/*.test.ts']),
    project('browser-cluster', ['e2e/browser/members/*.test.ts'], { globals: { DEPLOYMENT: 'cluster' } }),
    project('firefox', ['e2e/firefox/**/*.test.ts']),
  ],
};
