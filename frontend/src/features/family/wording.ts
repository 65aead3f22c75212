import type { Family, Person } from '@scamsieve/contracts/family/family';
import type { Language } from '@scamsieve/contracts/languages';
import { isolate } from '../../shared/i18n/format.ts';

export const nameOf = ({ name, email }: Pick<Person, 'name' | 'email'>): string => name ?? email;

/** For use inside a sentence. Undefined when the family has no such person. */
export function nameIn({ people }: Family, id: string | null): string | undefined {
  const person = people.find((each) => each.id === id);
  return person && isolate(nameOf(person));
}

export const formatMoment = (time: string, language: Language): string =>
  new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
