import { refang } from '@scamsieve/engine/links/refang';

/** A condition: one of the columns holds the parameter, in any case and defanged or not. */
export function holds(parameter: string, ...columns: string[]): string {
  const text = `concat_ws(' ', ${columns.map((column) => `${column} COLLATE "default"`).join()})`;
  return `(${parameter} = '' OR strpos(lower(replace(${text}, '[.]', '.')), lower(${parameter})) > 0)`;
}

/** A pasted link or a written number, in the form that is stored. */
export function toSearch(typed = ''): string {
  const { text } = refang(typed);
  if (/^\+?[\d\s().-]{7,}$/u.test(text) && !/^\d+(?:\.\d+){3}$/u.test(text))
    return text.replace(/\D/gu, '').replace(/^0+/u, '');
  return text.replace(/^https?:\/\/(?:www\.)?|\/$|\0/giu, '');
}
