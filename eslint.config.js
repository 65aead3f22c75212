import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import { existsSync, readdirSync } from 'node:fs';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**', 'e2e/**'];

const folders = (path) => {
  const url = new URL(path, import.meta.url);
  return existsSync(url) ? readdirSync(url) : [];
};

/** Lets `files` import only the named workspace packages, and nothing that matches `more`. */
function mayImport(files, packages, more = []) {
  const patterns = [
    {
      regex: `^@scamsieve/(?!(${packages.join('|')})/)`,
      message: `This folder may import only these workspace packages: ${packages.join(', ') || 'none'}.`,
    },
    { regex: '^\\.\\./.*\\b(src|dist)/', message: 'Import another package by its name.' },
    ...more,
  ];
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const noNode = { regex: '^node:', message: 'This code also runs in browsers.' };
const notFrom = (names) => ({
  regex: `^(\\.\\./)+(features/)?(${names.join('|')})/`,
  message: 'Imports run app → features → shared, and no feature imports another.',
});
const features = folders('frontend/src/features');
const inBrowser = ['contracts', 'engine'];

export default tseslint.config(
  { ignores: ['**/dist/', '**/.data/', '**/.cache/', '**/.venv/'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['**/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  },
  {
    rules: {
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['frontend/src/**'], extends: [reactHooks.configs.flat.recommended] },
  { ...mayImport(['libs/contracts/**'], [], [noNode]), ignores: TESTS },
  { ...mayImport(['libs/engine/**'], ['contracts'], [noNode]), ignores: TESTS },
  mayImport(['libs/platform/**'], ['contracts']),
  mayImport(['services/**'], ['contracts', 'platform', 'engine']),
  mayImport(
    ['services/gateway/**'],
    ['contracts', 'platform'],
    [{ regex: '^(typeorm|pg)$|/platform/database/', message: 'The gateway has no database.' }],
  ),
  {
    ...mayImport(['extension/src/**'], inBrowser, [noNode]),
    ignores: TESTS,
  },
  {
    // A content script runs in every page, so it must stay small and hold nothing worth taking.
    ...mayImport(
      ['extension/src/content/**'],
      ['contracts'],
      [
        noNode,
        { regex: '^\\.\\./(background|pages|policy)/', message: 'A content script asks the background by message.' },
      ],
    ),
    ignores: TESTS,
  },
  mayImport(['frontend/src/**'], inBrowser),
  mayImport(['frontend/src/shared/**'], inBrowser, [notFrom(['app', 'features'])]),
  ...features.map((name) =>
    mayImport([`frontend/src/features/${name}/**`], inBrowser, [
      notFrom(['app', ...features.filter((other) => other !== name)]),
    ]),
  ),
);
