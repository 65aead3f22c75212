/** How the build and the tests read TypeScript. It agrees with tsconfig.base.json. */
export const SWC = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, verbatimModuleSyntax: true },
    experimental: { keepImportAttributes: true },
  },
};
