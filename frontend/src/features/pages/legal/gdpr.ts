import type { Article } from '../articles/article.ts';

export const GDPR: Article = {
  title: 'GDPR Compliance',
  lead: 'Your rights under European and UK data protection law, and how to use them here. They work the same wherever you live.',
  summary: [
    'You can download, correct and delete your data yourself, in your [profile](/profile).',
    'Usage counts and the referral cookie are off until you agree.',
    'This page describes what the service does. It is not a certificate.',
  ],
  sections: [
    {
      title: 'Who is responsible',
      blocks: [
        'Whoever runs this site is the controller of your data. The [Privacy Policy](/privacy-policy) lists what is kept, for how long, and who receives it.',
        { contact: 'privacyEmail' },
      ],
    },
    {
      title: 'Your rights',
      blocks: [
        {
          table: {
            columns: ['Right', 'How to use it'],
            rows: [
              ['See and take your data', 'In your profile, “Your data” downloads it as one JSON file.'],
              ['Correct it', 'Edit your name, address, language and country in your profile.'],
              ['Erase it', 'Delete scans in your [history](/history), or the whole account in your profile.'],
              [
                'Withdraw consent',
                'Change your [cookie settings](/cookie-settings), or use the unsubscribe link in an alert.',
              ],
              [
                'Object, or restrict its use',
                '[Write to us](/contact). If your site or number is listed, you can also [appeal](/appeal).',
              ],
              ['Complain', 'Go to the data protection authority where you live or work.'],
            ],
          },
        },
        'The law gives us one month to answer a request, and more for a complex one if we tell you so. A guest’s scans are stored without anything that names the guest, so we cannot find them for you.',
      ],
    },
    {
      title: 'Why we may use your data',
      blocks: [
        {
          table: {
            columns: ['Legal basis', 'For'],
            rows: [
              [
                'Our contract with you',
                'Scans, your account and history, plans, alerts, families, support and affiliate payouts.',
              ],
              [
                'Your consent',
                'Usage counts, the referral cookie, news by email, the leaderboard, and telling a guardian.',
              ],
              [
                'Legitimate interests',
                'Preventing abuse, keeping the service secure, and listing confirmed scams to protect others.',
              ],
              ['Legal duty', 'Records of payments.'],
            ],
          },
        },
      ],
    },
    {
      title: 'Automatic decisions',
      blocks: [
        'A scan rates a message, a link or a number automatically, and shows its reasons. It makes no decision about you. A report from the public is listed only after a moderator confirms it, and a moderator decides each appeal. Entries from outside threat lists are imported automatically, and can be appealed too.',
      ],
    },
  ],
};
