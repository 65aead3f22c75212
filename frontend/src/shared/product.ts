import type { Branding } from '@scamsieve/contracts/admin/branding';
import { DEFAULT_BRANDING } from '@scamsieve/contracts/admin/default-branding';

const PATIENCE_MS = 2000;

/** The site's name and logo. They are settled before anything is shown. */
export const PRODUCT: Branding = { ...DEFAULT_BRANDING };

/** The page goes on with the defaults when the server does not say. */
export async function loadBranding(): Promise<void> {
  try {
    const response = await fetch('/branding.json', { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.ok) Object.assign(PRODUCT, await response.json());
  } catch {
    return;
  }
  if (PRODUCT.logo === DEFAULT_BRANDING.logo) return;
  for (const icon of document.querySelectorAll('link[rel$=icon]')) {
    icon.removeAttribute('type');
    icon.setAttribute('href', PRODUCT.logo);
  }
}
