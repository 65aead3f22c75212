import { guide } from '../guide.ts';

export const parcels = guide({
  title: 'Parcel, toll and tax texts',
  lead: 'A small fee and a short deadline. The fee is bait: what they want is your card.',
  summary: ['Do not use the link in the message.', 'Look the parcel or the debt up in the official app or site.'],
  example:
    'We could not deliver your parcel. Confirm your address and pay the 1.45 fee today: post-redelivery[.]example',
  how: [
    'The same text goes to a great many numbers, so it always reaches someone who is waiting for a parcel or has just used a toll road. The sum is small enough to pay without thinking.',
    'The link opens a copy of the real site, which collects your name, address and card. It may then ask for a code from your bank. That code can approve a far larger payment, or add your card to the scammer’s phone.',
  ],
  signs: [
    'The address contains the company’s name, but is not the company’s own site.',
    'It comes from an ordinary mobile number, a foreign number or an email address.',
    'It tells you to reply “Y” and open the message again. That switches off your phone’s protection against unknown links.',
    'It threatens a penalty within hours.',
  ],
  steps: [
    'Do not reply, even with “STOP”.',
    'Open the courier’s or the agency’s app, or type its address yourself, and look there.',
    'Report the text as junk, and block the sender.',
  ],
  afterwards:
    'If you typed in your card, call your bank and have the card replaced. Expect a call from a false “fraud team” in the next days: hang up on it.',
});

export const bank = guide({
  title: 'When “your bank” calls about fraud',
  lead: 'The caller says that your money is in danger, and offers to help you move it.',
  summary: [
    'A bank never asks you to move money to protect it.',
    'Hang up, and call the number on your card. The number on your screen can be forged.',
  ],
  example: 'Fraud alert: did you approve a payment of 849.00? Reply NO and our security team will call you.',
  how: [
    'A text about a payment that you never made gives you a fright. A calm, polite caller then follows. They may know your name, your address and part of your card number, from a leak or from an earlier scam.',
    'They ask you to transfer your savings to a “safe account”, to read out a code, or to hand your card to a courier. Some pose as the police, and say that bank staff are involved, so that you will not trust the people who could stop it.',
  ],
  signs: [
    'You are asked to move money, withdraw cash, or buy gold, gift cards or crypto.',
    'You are asked for your PIN, your full password or a code.',
    'You are told to stay on the line, to tell nobody, or what to say to the bank.',
  ],
  steps: [
    'Hang up. A real bank will not mind.',
    'Call the number on your card, from another phone if you can.',
    'Tell someone you trust before you move any money.',
  ],
  afterwards:
    'Call your bank at once, say that you were tricked, and ask it to recall the payment. The sooner it knows, the better the chance.',
});

export const phishing = guide({
  title: 'Fake sign-in pages and stolen codes',
  lead: 'A warning about your account leads to a page that only looks like the real one.',
  summary: [
    'Sign in through the app or your own bookmark, never through a link in a message.',
    'A security code is for you alone. Never tell it to anyone, not even a friend.',
  ],
  example:
    'Unusual sign-in detected. Your mailbox will be closed in 24 hours unless you verify it: account-check[.]example/login',
  how: [
    'The page copies the real one exactly. What you type goes to the scammer, who tries it on the real site at once. When that site sends you a code, the false page asks for the code too.',
    'In another form, a friend writes that they sent you a code by mistake and need it back. Their account has been taken over, and the code opens yours.',
  ],
  signs: [
    'The site’s name is wrong. Read the part just before the first single slash: `bank.com.secure.example/login` belongs to `secure.example`.',
    'Your password manager does not offer to fill in the page.',
    'A code arrives that you did not ask for.',
    'A padlock proves nothing: false sites have one too.',
  ],
  steps: [
    'Close the message, and open the app or site as you usually do. A real problem will show there.',
    'Turn on two-step sign-in or a passkey, starting with your email.',
    'Use a different password for each site.',
  ],
  afterwards:
    'Change the password on the real site, and wherever else you used it. Sign out all other devices, and check that nobody has added a forwarding address or a recovery number.',
});

export const support = guide({
  title: 'Fake tech support and false invoices',
  lead: 'A virus warning or a receipt that you do not recognise, with a number to call.',
  summary: [
    'Do not call a number from a pop-up or an unexpected invoice.',
    'Never install a program that lets a caller see or control your screen.',
  ],
  example:
    'Your antivirus plan has been renewed for 399.99. If you did not order this, call our billing desk within 12 hours.',
  how: [
    'There is no virus and no charge. The aim is to make you call. The invoice may even arrive through a real payment service, so a genuine sender’s address does not clear it.',
    'The “agent” has you install a remote-control program and open your online bank. They may alter the page so that a refund seems far too large, and then beg you to send the difference back.',
  ],
  signs: [
    'The only thing that you can do with the message is call.',
    'A web page fills the screen, makes a noise and tells you not to switch off.',
    'A refund is said to need access to your computer.',
    'You are asked to pay by gift card, crypto or cash in the post.',
  ],
  steps: [
    'Close the browser, or restart the computer.',
    'Look at your bank statement yourself to see whether anything was charged.',
    'If you need help with the computer, choose whom to ask.',
  ],
  afterwards:
    'Disconnect the computer from the internet. From another device, call your bank and change your passwords. Have the program removed before you use the computer again.',
});
