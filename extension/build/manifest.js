const WEB = ['http://*/*', 'https://*/*'];
const ICONS = { 16: 'icons/16.png', 32: 'icons/32.png', 48: 'icons/48.png', 128: 'icons/128.png' };

const BY_BROWSER = {
  chromium: {
    minimum_chrome_version: '120',
    background: { service_worker: 'background.js' },
    // Otherwise a private window cannot show the warning page.
    incognito: 'split',
    // Chromium does not let `proxy` be optional, so it is not asked for at all.
    optional_permissions: ['management', 'downloads', 'privacy'],
  },
  firefox: {
    background: { scripts: ['background.js'] },
    optional_permissions: ['management', 'proxy'],
    browser_specific_settings: {
      gecko: {
        id: 'extension@scamsieve',
        strict_min_version: '142.0',
        // What pairing sends, and the address in a report or an objection.
        data_collection_permissions: { required: ['authenticationInfo', 'browsingActivity', 'websiteContent'] },
      },
    },
  },
};

export const BROWSERS = Object.keys(BY_BROWSER);

/** Nothing is web-accessible or externally connectable, so no page can open, frame or message the extension. */
export const manifestFor = (browser, version) => ({
  manifest_version: 3,
  name: 'ScamSieve',
  description: '__MSG_description__',
  version,
  default_locale: 'en',
  icons: ICONS,
  permissions: ['storage', 'contextMenus', 'alarms'],
  host_permissions: WEB,
  action: { default_popup: 'popup.html', default_icon: ICONS },
  options_ui: { page: 'options.html', open_in_tab: true },
  content_scripts: [
    {
      matches: WEB,
      js: ['content.js'],
      css: ['marks.css'],
      // Webmail and payment forms live in frames, some of them without an address.
      all_frames: true,
      match_about_blank: true,
      match_origin_as_fallback: true,
      run_at: 'document_start',
    },
  ],
  content_security_policy: {
    extension_pages:
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' http: https:",
  },
  ...BY_BROWSER[browser],
});
