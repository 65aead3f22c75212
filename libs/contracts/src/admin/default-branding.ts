// Apart from the schemas, because every page loads it.
export const DEFAULT_BRANDING = { name: 'ScamSieve', logo: '/logo.svg' };
