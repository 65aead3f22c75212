import type { Language } from '@scamsieve/contracts/languages';
import { readStored, writeStored } from '../storage.ts';

const STORED_AS = 'country';

// The regions with a telephone numbering plan. Listed here to keep the phone library out of the first load.
const COUNTRIES = `
  AC AD AE AF AG AI AL AM AO AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR BS BT BW BY
  BZ CA CC CD CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ EC EE EG EH ER ES ET FI FJ
  FK FM FO FR GA GB GD GE GF GG GH GI GL GM GN GP GQ GR GT GU GW GY HK HN HR HT HU ID IE IL IM IN IO IQ IR
  IS IT JE JM JO JP KE KG KH KI KM KN KP KR KW KY KZ LA LB LC LI LK LR LS LT LU LV LY MA MC MD ME MF MG MH
  MK ML MM MN MO MP MQ MR MS MT MU MV MW MX MY MZ NA NC NE NF NG NI NL NO NP NR NU NZ OM PA PE PF PG PH PK
  PL PM PR PS PT PW PY QA RE RO RS RU RW SA SB SC SD SE SG SH SI SJ SK SL SM SN SO SR SS ST SV SX SY SZ TA
  TC TD TG TH TJ TK TL TM TN TO TR TT TV TW TZ UA UG US UY UZ VA VC VE VG VI VN VU WF WS XK YE YT ZA ZM ZW
`
  .trim()
  .split(/\s+/u);

/** The first country that the language tags name, such as BR in pt-BR; blank when they name none. */
export function countryOfTags(tags: readonly string[]): string {
  const subtags = tags.flatMap((tag) => tag.toUpperCase().split('-').slice(1));
  return subtags.find((subtag) => COUNTRIES.includes(subtag)) ?? '';
}

export function defaultCountry(): string {
  const stored = readStored(STORED_AS);
  return stored === '' || (stored && COUNTRIES.includes(stored)) ? stored : countryOfTags(navigator.languages);
}

export function rememberCountry(country: string): void {
  writeStored(STORED_AS, country);
}

export function listCountries(language: Language): { code: string; name: string }[] {
  const names = new Intl.DisplayNames(language, { type: 'region' });
  const collator = new Intl.Collator(language);
  return COUNTRIES.map((code) => ({ code, name: names.of(code) ?? code })).sort((a, b) =>
    collator.compare(a.name, b.name),
  );
}
