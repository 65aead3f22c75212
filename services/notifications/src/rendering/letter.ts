export type Tone = 'danger' | 'warning' | 'good' | 'info';

/** A part of a mail. Every string is plain text, which the layout escapes. */
export type Block =
  | { type: 'paragraph'; text: string }
  | { type: 'subheading'; text: string }
  /** A tinted box, for a verdict. */
  | { type: 'banner'; tone: Tone; title: string; text?: string }
  | { type: 'facts'; facts: { label: string; value: string }[] }
  | { type: 'list'; items: string[] }
  /** What someone else wrote. Its line breaks are kept. */
  | { type: 'quote'; text: string }
  /** Its address is shown beneath it. */
  | { type: 'button'; label: string; link: string }
  /** A last remark, beneath a rule. */
  | { type: 'note'; text: string };

export interface Letter {
  /** It is the subject too, unless that is given. */
  heading: string;
  subject?: string;
  blocks: Block[];
  /** For mail that the reader can turn off. `link` must take RFC 8058's POST as well as a visit. */
  unsubscribe?: { reason: string; label: string; link: string };
}

/** What a template gives for a notice that is no mail. */
export interface TextMessage {
  sms: string;
}
