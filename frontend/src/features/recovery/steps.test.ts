import en from '../../shared/i18n/areas/recovery/en.json' with { type: 'json' };
import { HAPPENINGS, PAYMENTS, stepsFor } from './steps.ts';

test.each([
  [['clicked'], [], 'closePage'],
  [['clicked', 'password'], [], 'changePassword'],
  [['password', 'card'], [], 'blockCard'],
  [['paid'], [], 'callBank'],
  [['paid'], ['transfer'], 'recallTransfer'],
  [['paid'], ['giftCard'], 'callIssuer'],
  [['papers'], ['giftCard'], 'reportIdentity'],
  [['paid', 'installed'], ['card'], 'disconnect'],
  [['paid', 'blackmail'], ['crypto'], 'dontGiveIn'],
])('after %j, paying by %j, the first step is %s', (happenings, payments, first) => {
  expect(stepsFor({ happenings, payments })[0]).toBe(first);
});

test('evidence is kept before the sender is blocked, which can delete it', () => {
  const steps = stepsFor({ happenings: ['blackmail'], payments: [] });
  expect(steps).toEqual(['dontGiveIn', 'keepEvidence', 'stopContact', 'tellSomeone', 'report']);
});

test('every step can be reached, and has its text', () => {
  const all = stepsFor({ happenings: [...HAPPENINGS], payments: [...PAYMENTS] });
  expect(all).toEqual(Object.keys(en.steps));
  expect(stepsFor({ happenings: [], payments: [] })).toEqual([]);
});
