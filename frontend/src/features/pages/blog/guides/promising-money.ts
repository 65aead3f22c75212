import { guide } from '../guide.ts';

export const jobs = guide({
  title: 'Easy jobs and paid tasks',
  lead: 'Good money for a few taps a day, until you are asked to pay in.',
  summary: [
    'A real employer pays you. You never pay to work, or to collect your wages.',
    'Never pass on money or parcels for someone else.',
  ],
  example:
    'Your profile was recommended to us. Earn 200 to 500 a day rating products from home, 30 minutes a day. Message our manager to start.',
  how: [
    'You rate products or like videos, and at first you really are paid a little. Then a “special task” needs a deposit. Your balance on the screen grows, but each withdrawal needs another, larger payment.',
    'Other jobs have you receive money or parcels and send them on. They are stolen, and you could be held responsible.',
  ],
  signs: [
    'You did not apply, and there is no real interview.',
    'All contact is through a chat app.',
    'You must top up an account, or buy equipment from their supplier.',
    'A group chat is full of people who boast of their earnings.',
  ],
  steps: [
    'Do not pay to unlock a balance. It is only a number on their page.',
    'Find the company’s own site yourself, and ask whether the job exists.',
    'Send no identity papers until you have done so.',
  ],
  afterwards:
    'Stop paying, whatever they say you will lose. Tell your bank, above all if other people’s money has passed through your account.',
});

export const investments = guide({
  title: 'Investment and crypto offers',
  lead: 'Sure profits, a friendly adviser, and a “tax” when you try to withdraw.',
  summary: ['No honest investment guarantees high returns.', 'Never give anyone your wallet’s recovery phrase.'],
  example:
    'Our members made 38% last month, with no risk. Only 5 places are left in the professor’s trading group. Start with just 250.',
  how: [
    'An advertisement with a famous face, a tip group or a new online friend leads you to a polished trading site. Its profits are invented. A small first withdrawal may work, to win your trust for a larger deposit.',
    'When you want your money, there is a fee, then a tax, then another. In crypto, a “free airdrop” asks you to connect your wallet and approve something that lets them empty it.',
  ],
  signs: [
    'Returns are “guaranteed”, and the offer ends soon.',
    'You pay a private person or a crypto address, not a licensed firm.',
    'You must pay before you can withdraw.',
    'You are urged to borrow, or to mislead your bank about the payment.',
  ],
  steps: [
    'Look the firm up in your financial regulator’s register and warning list.',
    'Call it on the number in that register, because scammers borrow real firms’ names.',
    'Wait a few days, and ask someone who has nothing to gain.',
  ],
  afterwards:
    'Pay no further fee. Tell your bank or exchange, and keep every receipt and address. If you gave away a recovery phrase, move what is left to a new wallet.',
});

export const prizes = guide({
  title: 'Prizes, and offers to get your money back',
  lead: 'Money is waiting for you, they say, but first there is a fee.',
  summary: [
    'If you must pay to receive it, it is not real.',
    'People who have lost money are often approached again, with an offer to recover it.',
  ],
  example:
    'We have traced the funds that were taken from you. To release them, a refundable legal fee of 450 is required.',
  how: [
    'The story may be a lottery, an inheritance, a loan or a grant. Each fee is said to be the last, and the large sum never comes.',
    'Scammers keep and sell the names of those who have paid. A “lawyer”, “investigator” or “official” who knows all about your loss may be the same people. False charities use the same pressure after a disaster.',
  ],
  signs: [
    'You have won something that you never entered.',
    'They contacted you, and promise a result.',
    'The fee is to be paid by gift card, crypto or money transfer.',
  ],
  steps: [
    'Do not pay, and send no documents.',
    'If they name an agency or a charity, find its number yourself and ask.',
    'For money that you have lost, go to your bank and the police. Neither charges for taking a report.',
  ],
  afterwards:
    'Call your bank. If you paid with gift cards, call their issuer at once and keep the cards and the receipt.',
});
