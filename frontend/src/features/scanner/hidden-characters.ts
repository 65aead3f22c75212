// Embeddings, overrides and isolates reorder the text after them: that is how "fdp.exe" is made to read "exe.pdf".
const BIDI_CONTROLS = /[\u202A-\u202E\u2066-\u2069]/gu;
// Joiners and direction marks are left out: they are ordinary in Persian, Arabic, Indic scripts and emoji.
const HIDDEN = /(?![\t\n\r])[\p{Cc}\u00AD\u200B\u202A-\u202E\u2060-\u2069\uFEFF]/gu;

export function withoutBidiControls(text: string): string {
  return text.replace(BIDI_CONTROLS, '');
}

/** Spells out invisible characters, for evidence that the reader could not otherwise see. */
export function revealHidden(text: string): string {
  return text.replace(HIDDEN, (hidden) => `[U+${hidden.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}]`);
}
