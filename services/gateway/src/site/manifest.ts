import type { Branding } from '@scamsieve/contracts/admin/branding';
import { SHARE_ACTION, SHARE_FIELDS } from '@scamsieve/contracts/site/share-target';
import { imageDimensionsFromData } from 'image-dimensions';

/** Chromium installs no app whose icon is smaller, or not square. */
const SMALLEST_ICON = 144;

const OWN_ICONS = [
  { src: '/icons/192.png', sizes: '192x192', type: 'image/png' },
  { src: '/icons/512.png', sizes: '512x512', type: 'image/png' },
  { src: '/icons/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
];

interface Logo {
  type: string;
  file: Buffer;
}

function iconsOf(src: string, logo: Logo | undefined): object[] {
  const size = logo && imageDimensionsFromData(logo.file);
  if (!size || size.width !== size.height || size.width < SMALLEST_ICON) return OWN_ICONS;
  return [{ src, sizes: `${size.width}x${size.height}`, type: logo.type }];
}

export function manifestOf(branding: Branding, logo: Logo | undefined): object {
  return {
    id: '/',
    name: branding.name,
    short_name: branding.name,
    description: 'Check a message, link or phone number for signs of a scam.',
    start_url: '/',
    scope: '/',
    display: 'standalone',
    theme_color: '#0e2550',
    background_color: '#f4f6f9',
    icons: iconsOf(branding.logo, logo),
    share_target: {
      action: SHARE_ACTION,
      method: 'POST',
      enctype: 'multipart/form-data',
      params: { ...SHARE_FIELDS, files: [{ name: SHARE_FIELDS.files, accept: ['image/*', 'message/rfc822', '.eml'] }] },
    },
  };
}
