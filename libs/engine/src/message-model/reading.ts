import type { ScamKind } from '@scamsieve/contracts/scan/vocabulary';
import type { Span } from '../text/span.ts';
import type { MessageModel } from './message-model.ts';
import { strongestPhrases } from './phrases.ts';
import { FIRST_PIECE, SYMBOLS, tokenise, type Tokens } from './tokenise.ts';
import { worstPart, type Part } from './worst-part.ts';

/** In tokens. A longer text may be a mail whose buttons were lost in pasting. */
const LONGEST_NOTICE = 64;
const FEW_TOKENS = 12;
const DESTINATIONS = [SYMBOLS.link, SYMBOLS.address, SYMBOLS.handle];
/** A lone link or number is left to its own check. */
const WITHOUT_WORDS = -0.5;
/** The slow reader's say, where it is asked. */
const SLOW_SHARE = 0.4;

/** A text counts as its worst window or passage, so harmless text around a scam lowers its score only so far. */
export class Reading {
  /** By the fast reader alone. */
  readonly logOdds: number;
  /** There is a link, or a mark such as `<url>` where one was taken out. */
  readonly mentionsLink: boolean;
  private readonly model: MessageModel;
  private readonly text: string;
  private readonly tokens: Tokens;
  private readonly worst: Part | undefined;
  private named: ScamKind | undefined;

  constructor(model: MessageModel, normalText: string) {
    this.model = model;
    this.text = normalText;
    this.tokens = tokenise(normalText, model.vocabulary);
    const { ids } = this.tokens;
    this.worst = ids.some((id) => id >= FIRST_PIECE) ? worstPart(model.fast, normalText, this.tokens) : undefined;
    this.logOdds = this.worst?.logOdds ?? WITHOUT_WORDS;
    this.mentionsLink = ids.includes(SYMBOLS.link);
  }

  /** It is a short text with no link, mail address or account name. */
  get leadsNowhere(): boolean {
    const { ids } = this.tokens;
    return ids.length <= LONGEST_NOTICE && !DESTINATIONS.some((id) => ids.includes(id));
  }

  /** Too short to hold a story, so that one word can decide. */
  get isFewWords(): boolean {
    return this.tokens.ids.length <= FEW_TOKENS;
  }

  /** The likeliest kind, if it were a scam. */
  get kind(): ScamKind | undefined {
    return (this.named ??= this.worst && this.model.kindWords.name(this.tokens.ids, this.worst.from, this.worst.to));
  }

  /** The log-odds by both readers. The slow one reads the worst part only, so its cost is bounded. */
  reread(): number {
    if (!this.worst) return this.logOdds;
    const { from, to, discount, logOdds } = this.worst;
    const slow = this.model.slow.logOdds(this.tokens.ids.slice(from, to)) - discount;
    return logOdds + SLOW_SHARE * (slow - logOdds);
  }

  /** The words that weighed most with the fast reader, as offsets into the normalised text. */
  explain(): Span[] {
    if (!this.worst) return [];
    const { from, to } = this.worst;
    const credits = this.tokens.ids.slice(from, to).map(() => -0);
    this.model.fast.logOdds(this.tokens.ids, from, to, credits);
    return strongestPhrases(this.text, this.tokens, from, credits);
  }
}
