import type { Article } from '../articles/article.ts';

export const DISCLOSURE: Article = {
  title: 'Responsible Disclosure',
  lead: 'Have you found a security flaw in {{product}}? Please tell us privately, so that it can be mended.',
  summary: [
    'Test only with your own accounts and data.',
    'Give us 90 days before you publish.',
    'We offer no paid reward.',
  ],
  sections: [
    {
      title: 'How to report',
      blocks: [
        { contact: 'securityEmail' },
        {
          steps: [
            'Say which page or API route is affected, and what an attacker could do.',
            'Give the steps that show it, with the time and the `X-Request-Id` of a response if you have one.',
            'Leave out other people’s data, and say how we can reach you.',
          ],
        },
        'Programs can find these details in [security.txt](/.well-known/security.txt).',
      ],
    },
    {
      title: 'What is covered',
      blocks: [
        'This site, its API and its browser extension. We most want to hear of ways to read another person’s data, to take over an account, to run code, or to get around a permission or a payment.',
        'A scam that the scanner misses is a mistake, not a flaw in security: please [report the scam](/report). Other companies’ services, such as Stripe, have programmes of their own.',
      ],
    },
    {
      title: 'Rules for testing',
      blocks: [
        {
          list: [
            'The software is open source, so test your own copy where you can.',
            'If you reach data that is not yours, stop, keep no copy, and tell us.',
            'Do not overload the service, send unsolicited mail, or deceive its users or staff.',
            'Publish after the flaw is mended, or 90 days after your report, whichever comes first.',
          ],
        },
        'We regard research that keeps to these rules in good faith as permitted.',
      ],
    },
  ],
};
