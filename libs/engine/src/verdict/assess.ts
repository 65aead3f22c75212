import { detectContentType } from '@scamsieve/contracts/scan/content';
import type { ScanRequest } from '@scamsieve/contracts/scan/request';
import { checkLink } from '../links/check-link.ts';
import { wholeLink } from '../links/found-link.ts';
import { linkLogOdds } from '../links/link-log-odds.ts';
import { linkSubjects, phoneSubjects } from '../lists/subjects.ts';
import { assessMessage } from '../message/assess-message.ts';
import { scorePhone } from '../message/check-contents.ts';
import type { Models } from '../models.ts';
import { wholePhone } from '../phones/found-phone.ts';
import { FULL_CONFIDENCE, RULES_ONLY_CONFIDENCE, type Assessment } from './assessment.ts';
import { kindOf } from './scam-kind.ts';

// A number says little about who is calling from it, and even a helpline's can be forged.
const UNKNOWN_NUMBER_CONFIDENCE = 0.4;
const HELPLINE_CONFIDENCE = 0.8;

function assessLink(content: string, models: Models | undefined): Assessment {
  const link = wholeLink(content);
  const check = checkLink(link, models?.link);
  return {
    contentType: 'link',
    logOdds: linkLogOdds(check),
    findings: check.findings,
    kind: kindOf(check.findings),
    unchecked: models?.link ? ['page', 'threat_lists'] : ['page', 'threat_lists', 'models'],
    subjects: linkSubjects(check, link.span),
    lowConfidenceCap: models?.link || check.officialBrand ? FULL_CONFIDENCE : RULES_ONLY_CONFIDENCE,
  };
}

function assessPhone(content: string, country: string | undefined): Assessment {
  const check = scorePhone(wholePhone(content), country);
  const { logOdds, findings, helpline } = check;
  return {
    contentType: 'phone',
    logOdds,
    findings,
    kind: kindOf(findings),
    unchecked: ['caller_id', 'threat_lists'],
    subjects: phoneSubjects(check, check.span),
    lowConfidenceCap: helpline ? HELPLINE_CONFIDENCE : UNKNOWN_NUMBER_CONFIDENCE,
  };
}

export function assess({ content, contentType, country }: ScanRequest, models: Models | undefined): Assessment {
  switch (contentType ?? detectContentType(content)) {
    case 'link':
      return assessLink(content, models);
    case 'phone':
      return assessPhone(content, country);
    case 'message':
      return assessMessage(content, country, models);
  }
}
