import { affiliateSettings } from '@scamsieve/affiliate/settings';
import { authSettings } from '@scamsieve/auth/settings';
import { PROBLEMS } from '@scamsieve/contracts/problems';
import { TOPICS } from '@scamsieve/contracts/topics';
import { gatewaySettings } from '@scamsieve/gateway/settings';
import { notificationsSettings } from '@scamsieve/notifications/settings';
import { clusterSettings } from '@scamsieve/platform/backends';
import { logSettings } from '@scamsieve/platform/log';
import { metricsSettings } from '@scamsieve/platform/metrics/metrics-server';
import { dataDirSettings } from '@scamsieve/platform/settings';
import { reportsSettings } from '@scamsieve/reports/settings';
import { scanSettings } from '@scamsieve/scan/settings';
import { readFileSync } from 'node:fs';

const doc = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8');

test('every setting is documented with its default', () => {
  const schemas = [
    gatewaySettings,
    authSettings,
    reportsSettings,
    affiliateSettings,
    scanSettings,
    notificationsSettings,
    clusterSettings,
    logSettings,
    metricsSettings,
    dataDirSettings,
  ];
  for (const [name, fallback] of schemas.flatMap((schema) => Object.entries(schema.getDefault()))) {
    expect(doc('settings')).toContain(`| \`${name}\` |${fallback === undefined ? '' : ` \`${fallback}\` |`}`);
  }
});

test('every error code and topic is documented', () => {
  for (const code of Object.keys(PROBLEMS)) expect(doc('api')).toContain(`\`${code}\``);
  for (const { name, partitions } of Object.values(TOPICS))
    expect(doc('architecture')).toContain(`\`${name}\` | ${partitions} |`);
});
