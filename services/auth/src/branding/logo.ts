import type { LogoType } from '@scamsieve/contracts/admin/branding';
import { fieldProblem } from '@scamsieve/contracts/problems';

/** Goes by the file's first bytes, because the type that a browser names comes from the file's name. */
export function logoTypeOf(file: Buffer): LogoType {
  const start = file.toString('latin1', 0, 12);
  if (start.startsWith('\x89PNG\r\n\x1a\n')) return 'image/png';
  if (start.startsWith('\xff\xd8\xff')) return 'image/jpeg';
  if (start.startsWith('RIFF') && start.slice(8) === 'WEBP') return 'image/webp';
  throw fieldProblem('logo', 'invalid_request', 'The logo must be a PNG, JPEG or WebP picture.');
}
