/* global document, matchMedia */
// Runs before first paint, so the wrong theme never flashes. src/features/preferences/theme.ts takes over from here.
{
  let theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  try {
    const stored = localStorage.getItem('scamsieve.theme');
    if (stored === 'dark' || stored === 'light') theme = stored;
  } catch {
    // Storage is blocked: the system preference stands.
  }
  document.documentElement.dataset.theme = theme;
}
