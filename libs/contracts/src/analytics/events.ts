export const ANALYTICS_EVENTS = [
  'scan_started',
  'scan_completed',
  'threat_detected',
  'scan_error',
  'trial_started',
  'email_optin',
  'streak_milestone',
  'extension_click',
  'webapp_redirect',
  'admin_view',
] as const;

export type AnalyticsEvent = (typeof ANALYTICS_EVENTS)[number];

export const MAX_EVENTS_AT_ONCE = 20;
