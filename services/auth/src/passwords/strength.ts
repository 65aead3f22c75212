import { ProblemError, type FieldError } from '@scamsieve/contracts/problems';
import { ZxcvbnFactory, type MatchExtended } from '@zxcvbn-ts/core';
import * as common from '@zxcvbn-ts/language-common';
import * as english from '@zxcvbn-ts/language-en';
import { foldPassword } from './hashing.ts';

/** About a hundred million guesses. */
const LEAST_SCORE = 3;

const REASONS = {
  password_common: 'It is a common password, or close to one.',
  password_personal: 'It is made of your name, your email address or the name of this site.',
  password_pattern: 'It follows a pattern, such as a row of keys, a sequence, a repeat or a date.',
  password_guessable: 'It is too easy to guess. Try three or four unrelated words.',
};
type Reason = keyof typeof REASONS;

let estimator: ZxcvbnFactory | undefined;

function reasonFor(match: MatchExtended): Reason | undefined {
  if (match.pattern === 'bruteforce' || match.pattern === 'separator') return undefined;
  if (match.pattern !== 'dictionary') return 'password_pattern';
  if (match.dictionaryName === 'userInputs') return 'password_personal';
  return String(match.dictionaryName).startsWith('passwords') ? 'password_common' : undefined;
}

/** Refuses a guessable password, with the reasons. */
export function requireStrong(password: string, owner: { email: string; fullName?: string | null }): void {
  // The estimate grows faster than the length, and a start that is hard to guess is enough.
  estimator ??= new ZxcvbnFactory({
    dictionary: { ...common.dictionary, ...english.dictionary },
    graphs: common.adjacencyGraphs,
    maxLength: 48,
    l33tMaxSubstitutions: 10,
  });
  const details = [owner.email, owner.fullName ?? '', 'scamsieve'].map((detail) => detail.toLowerCase());
  const words = details.flatMap((detail) => [detail.replaceAll(' ', ''), ...detail.split(/[^\p{L}\p{N}]+/u)]);
  const { score, sequence } = estimator.check(foldPassword(password), [...words, owner.email.split('@', 1).join()]);
  if (score >= LEAST_SCORE) return;

  const codes = new Set<Reason>([...sequence.flatMap((match) => reasonFor(match) ?? []), 'password_guessable']);
  const errors = [...codes].map((code): FieldError => ({ field: 'password', code, message: REASONS[code] }));
  const detail = ['Please choose another password.', ...errors.map(({ message }) => message)].join(' ');
  throw new ProblemError(errors[0]?.code ?? 'password_guessable', detail, { errors });
}
