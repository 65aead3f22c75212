/** Loading one starts it. */
export const PROCESSES = {
  gateway: () => import('@scamsieve/gateway/main'),
  scan: () => import('@scamsieve/scan/main'),
  auth: () => import('@scamsieve/auth/main'),
  reports: () => import('@scamsieve/reports/main'),
  affiliate: () => import('@scamsieve/affiliate/main'),
  notifications: () => import('@scamsieve/notifications/main'),
  worker: () => import('@scamsieve/notifications/worker'),
};
