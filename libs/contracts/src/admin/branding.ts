import { object, string, type InferType } from 'yup';
import { textField, tidyName, tokenField } from '../fields.ts';
import { DEFAULT_BRANDING } from './default-branding.ts';

export const MAX_BRAND_NAME_LENGTH = 30;
export const MAX_LOGO_BYTES = 100 * 1024;
/** Pictures that cannot hold a script, as SVG can. */
export const LOGO_TYPES = ['image/png', 'image/jpeg', 'image/webp'] as const;
export type LogoType = (typeof LOGO_TYPES)[number];

export const brandingSchema = object({
  name: string().required(),
  logo: string().required().meta({ description: 'A path on this site.' }),
});

/** Only the fields that are sent change. */
export const brandingChangeSchema = object({
  name: tokenField('name must be a string.', (text) => tidyName(text) || DEFAULT_BRANDING.name)
    .max(MAX_BRAND_NAME_LENGTH, 'name may have at most ${max} characters.')
    // Texts are filled in by pattern, and a name must not be read as a part of one.
    .matches(/^[^{}$]*$/u, 'name may hold no brace or dollar sign.')
    .meta({ description: 'Empty for the default.' }),
  logo: textField('logo must be a string.')
    .max(Math.ceil(MAX_LOGO_BYTES / 3) * 4, `The logo may have at most ${MAX_LOGO_BYTES / 1024} KB.`)
    .matches(/^[A-Za-z\d+/]*={0,2}$/u, 'logo must be in base64.')
    .meta({ description: 'A PNG, JPEG or WebP file in base64. Empty for the default.' }),
});

/** On the branding topic. */
export interface BrandingMessage {
  version: number;
  name: string;
  logo?: { type: LogoType; base64: string };
}

export type Branding = InferType<typeof brandingSchema>;
export type BrandingChange = InferType<typeof brandingChangeSchema>;

/** The version is in the logo's address, so that no cache keeps an old one. */
export function brandingOf({ version, name, logo }: { version: number; name: string; logo?: unknown }): Branding {
  return { name, logo: logo ? `/branding/logo?v=${version}` : DEFAULT_BRANDING.logo };
}
