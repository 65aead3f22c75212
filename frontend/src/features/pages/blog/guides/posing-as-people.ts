import { guide } from '../guide.ts';

export const family = guide({
  title: '“Hi Mum, this is my new number”',
  lead: 'Someone you love seems to be in trouble, and cannot come to the phone.',
  summary: ['Call them on the number that you already have.', 'Send nothing until you have reached them yourself.'],
  example:
    'Hi Mum, I dropped my phone, this is my new number. I can’t get into my bank app and a bill is due today. Could you pay it?',
  how: [
    'The first message is harmless, and often lets you supply the name: “Is that you, Sam?” The request for money comes later, with a reason why they cannot talk.',
    'By phone, it may be an accident or an arrest, and a “lawyer” takes over. Voices can be imitated, so a familiar voice is not proof. At work, the same trick is a boss who needs gift cards, or a supplier with new bank details.',
  ],
  signs: [
    'A new number, followed by an urgent payment.',
    'The money is to go to an account in someone else’s name.',
    'They will not take a call, or ask you to keep it secret.',
  ],
  steps: [
    'Call their old number, or someone who is with them.',
    'Ask something that only they could know, and that is not online.',
    'Agree on a family password for the future.',
  ],
  afterwards:
    'Call your bank and ask it to recall the payment. Keep the messages and the account details for the police, and warn your relatives.',
});

export const romance = guide({
  title: 'Online romance and “wrong number” friends',
  lead: 'Weeks of kindness from someone you have never met, and then a need for money.',
  summary: [
    'Do not send money to, or invest with, someone you have not met in person.',
    'Talk it over with a friend. The scam depends on secrecy.',
  ],
  example: 'Sorry, wrong number! But you seem kind. Perhaps we were meant to meet. Where are you from?',
  how: [
    'It starts on a dating site, on social media or with a message that seems meant for someone else. They write every day, and ask for nothing at first.',
    'Then comes a hospital bill, a ticket to visit you, or a way to grow your savings together. Some ask for intimate pictures and threaten to share them. One stray greeting proves nothing, so watch what is asked of you later.',
  ],
  signs: [
    'Strong feelings very early, and a quick move to another chat app.',
    'Every meeting is cancelled at the last moment.',
    'They ask for money, or ask you to receive and pass on someone else’s.',
    'They say that your family would not understand.',
  ],
  steps: [
    'Say no to money once, and see how they react.',
    'Search for their picture online. It may belong to someone else.',
    'If you are threatened, do not pay or answer. Keep the messages, and tell the police.',
  ],
  afterwards:
    'Stop all contact, and tell your bank. Losing the relationship can hurt more than losing the money, so let someone close to you help.',
});

export const shopping = guide({
  title: 'Fake shops and fake buyers',
  lead: 'A price that is far too low, or a buyer who is far too keen.',
  summary: [
    'Keep the chat and the payment inside the marketplace.',
    'You never need to enter your card’s details to receive money.',
  ],
  example:
    'I’ll take it at your price! I’ve already paid and booked a courier. Just confirm your card here to get the money: market-pay[.]example',
  how: [
    'A false shop advertises well-known goods at a deep discount, takes your money and sends nothing, or something worthless.',
    'A false buyer sends a link to “receive” the payment, which takes your card instead. Others show a forged payment notice, or overpay and ask for the difference back.',
  ],
  signs: [
    'You are asked to pay by transfer, or as “friends and family”, which has no buyer protection.',
    'The shop gives no address or company name that you can check.',
    'The buyer asks nothing about the item, but wants your email address or number.',
  ],
  steps: [
    'Search for the shop’s name with the word “scam”, and check its link before you pay.',
    'Pay by card or through the marketplace, so that you can dispute it.',
    'As a seller, hand nothing over until the money shows in your own account.',
  ],
  afterwards:
    'Ask your card’s issuer or the payment service to dispute the charge, and report the account to the marketplace. Save the advertisement before it disappears.',
});
