import { isSecretField } from './secret-field.ts';

const field = (parts) => ({ type: 'text', autocomplete: '', name: '', id: '', placeholder: '', value: '', ...parts });

test.each([
  [{ type: 'password' }, true],
  [{ autocomplete: 'billing cc-number' }, true],
  [{ name: 'cardNumber' }, true],
  [{ id: 'card_cvv' }, true],
  [{ value: '4242 4242 4242' }, true],
  [{ name: 'shipping' }, false],
  [{ value: '020 7946 0000' }, false],
  [{ type: 'search', value: 'red shoes' }, false],
])('%j is a secret: %s', (parts, isSecret) => expect(isSecretField(field(parts))).toBe(isSecret));
