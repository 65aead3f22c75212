import { array, number, object, string, type InferType } from 'yup';

/** Every error the API, the services and the CLI can give. Codes are stable; titles may be reworded. */
export const PROBLEMS = {
  content_required: { status: 400, title: 'Input required' },
  content_too_short: { status: 400, title: 'Input too short' },
  content_too_long: { status: 400, title: 'Input too long' },
  invalid_link: { status: 400, title: 'Invalid link' },
  invalid_phone: { status: 400, title: 'Invalid phone number' },
  invalid_content_type: { status: 400, title: 'Invalid scan type' },
  invalid_request: { status: 400, title: 'Invalid input' },
  malformed_json: { status: 400, title: 'Malformed JSON' },
  cross_site_request: { status: 403, title: 'Cross-site request refused' },
  not_found: { status: 404, title: 'Not found' },
  request_timeout: { status: 408, title: 'Request timed out' },
  body_too_large: { status: 413, title: 'Request too large' },
  unsupported_media_type: { status: 415, title: 'Unsupported media type' },
  guest_quota_exceeded: { status: 429, title: 'Login Required' },
  address_quota_exceeded: { status: 429, title: 'Too many guest scans from this network' },
  rate_limited: { status: 429, title: 'Too many requests' },
  headers_too_large: { status: 431, title: 'Request headers too large' },
  internal_error: { status: 500, title: 'Internal error' },
  service_unavailable: { status: 503, title: 'Service unavailable' },
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

export function isProblemCode(value: unknown): value is ProblemCode {
  return typeof value === 'string' && Object.hasOwn(PROBLEMS, value);
}

const codeSchema = string<ProblemCode>()
  .oneOf(Object.keys(PROBLEMS) as ProblemCode[])
  .required();

const fieldErrorSchema = object({ field: string().defined(), code: codeSchema, message: string().required() });

export const problemSchema = object({
  type: string().required(),
  title: string().required(),
  status: number().integer().required(),
  code: codeSchema.meta({ description: 'Stable across releases: branch on this, not on the texts.' }),
  detail: string().required(),
  errors: array(fieldErrorSchema.required()).optional(),
  retryAfter: number().integer().optional().meta({ description: 'Seconds to wait, as in the Retry-After header.' }),
  requestId: string().optional(),
}).meta({ description: 'An RFC 9457 problem document.' });

export type FieldError = InferType<typeof fieldErrorSchema>;
export type Problem = InferType<typeof problemSchema>;

export class ProblemError extends Error {
  override name = 'ProblemError';

  constructor(
    readonly code: ProblemCode,
    detail: string,
    readonly extras: Pick<Problem, 'errors' | 'retryAfter'> = {},
  ) {
    super(detail);
  }

  toProblem(): Problem {
    const { code, message: detail, extras } = this;
    return { type: `urn:scamsieve:problem:${code}`, ...PROBLEMS[code], code, detail, ...extras };
  }
}
