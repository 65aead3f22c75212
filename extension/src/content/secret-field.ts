const SECRET_HINT =
  /cc-(?:number|csc)|one-time-code|passw|passcode|pwd|card[\W_]*(?:n[ou]|#)|cc[\W_]*num|(?<![a-z])(?:cvv|cvc|pin|otp)(?![a-z])/iu;
/** The first twelve digits of a card of one of the large schemes. */
const CARD_NUMBER = /^(?:4\d|5[1-5]|2[2-7]|3[457]|6\d)\d{10,17}$/u;

type Field = Pick<HTMLInputElement, 'type' | 'autocomplete' | 'name' | 'id' | 'placeholder' | 'value'>;

/** A false form need not label its fields, so a card number is also known by its digits. */
export const isSecretField = ({ type, autocomplete, name, id, placeholder, value }: Field): boolean =>
  type === 'password' ||
  SECRET_HINT.test(`${autocomplete} ${name} ${id} ${placeholder}`) ||
  CARD_NUMBER.test(value.normalize('NFKC').replace(/[\s.-]/gu, ''));
