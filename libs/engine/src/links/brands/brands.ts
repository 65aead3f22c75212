import type { Brand } from './brand.ts';
import { BANKS } from './tables/banks.ts';
import { MONEY } from './tables/money.ts';
import { ONLINE } from './tables/online.ts';
import { SERVICES } from './tables/services.ts';

/** Brands that scams imitate. The tables are model-written. Where two share a domain, the first one owns it. */
export const BRANDS: Brand[] = [...ONLINE, ...MONEY, ...BANKS, ...SERVICES];
