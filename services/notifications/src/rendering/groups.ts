import type { Notice } from '@scamsieve/contracts/notifications/notice';
import { ACCOUNT } from './account/templates.ts';
import { ALERTS } from './alerts/templates.ts';
import { FAMILY } from './family/templates.ts';
import { SUPPORT } from './support/templates.ts';
import { CHECKUP } from './checkup/templates.ts';
import type { TemplateGroup } from './template-group.ts';

// prettier-ignore
export const GROUPS: TemplateGroup[] = [
  ACCOUNT,
  ALERTS,
  FAMILY,
  SUPPORT,
  CHECKUP,
];

export function groupOf(template: unknown): TemplateGroup | undefined {
  return GROUPS.find(({ names }) => names.includes(template as string));
}

export function isTemplate(name: unknown): name is Notice['template'] {
  return groupOf(name) !== undefined;
}
