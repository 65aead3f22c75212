import type { PhoneCheck } from '../phones/check-phone.ts';

/** Public service lines that genuine notices quote and that callers forge. As known in 2026, and not confirmed with their owners. */
const OFFICIAL_NUMBERS = new Set(
  Object.values({
    Amazon: '+18882804331',
    'American Express': '+18005284800',
    Apple: '+18002752273',
    'Bank of America': '+18004321000',
    'Capital One': '+18002274825',
    Chase: '+18009359935',
    Citi: '+18009505114',
    Discover: '+18003472683',
    FedEx: '+18004633339',
    IRS: '+18008291040',
    Medicare: '+18006334227',
    Microsoft: '+18006427676',
    PayPal: '+18882211161',
    'Social Security': '+18007721213',
    UPS: '+18007425877',
    'U.S. Bank': '+18008722657',
    USPS: '+18002758777',
    'Wells Fargo': '+18008693557',
    'Canada Revenue Agency': '+18009598281',
    Barclays: '+443457345345',
    HMRC: '+443002003300',
    'HSBC UK': '+443457404404',
    'Lloyds Bank': '+443453000000',
    NatWest: '+443457888444',
    'Royal Mail': '+443457740740',
  }),
);

export const isOfficialNumber = ({ number = '', helpline }: PhoneCheck): boolean =>
  helpline || OFFICIAL_NUMBERS.has(number);
