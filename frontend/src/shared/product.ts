export const PRODUCT = { name: 'ScamSieve', logo: '/logo.svg' } as const;
