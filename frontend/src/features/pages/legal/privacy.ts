import type { Article } from '../articles/article.ts';

export const PRIVACY: Article = {
  title: 'Privacy Policy',
  lead: 'What {{product}} keeps about you, for how long, and who else sees it.',
  summary: [
    'We keep a short, redacted excerpt of what you scan, not the whole text. A private scan sends us none of it.',
    'We do not sell your data, show advertisements or load other companies’ trackers.',
    'You can download or delete your data at any time in your [profile](/profile).',
  ],
  sections: [
    {
      title: 'Who we are',
      blocks: ['“We” means whoever runs this site. For anything about your data:', { contact: 'privacyEmail' }],
    },
    {
      title: 'When you scan',
      blocks: [
        'What you paste goes to our server, which judges it. On its way through our systems it is encrypted, and that copy expires after a few minutes. We keep the verdict and an excerpt of at most 100 characters, with details such as card numbers and email addresses masked. Masking works by pattern, so it can miss a name.',
        {
          list: [
            'Pictures and email files are read on your device. Only their text, and an email’s senders and file names, are sent to be scanned.',
            'A private scan runs on your device. We learn only that one scan was used.',
            'We do not open the page that a link leads to, and we do not train models on your scans.',
            'Your network address is used to limit abuse, and is stored only as a keyed hash. With a high rating we keep the country that the scan came from, for the public map.',
          ],
        },
      ],
    },
    {
      title: 'What we keep',
      blocks: [
        'The periods are the software’s standard ones, which the operator can change.',
        {
          table: {
            columns: ['What', 'Details', 'How long'],
            rows: [
              [
                'Guests’ scans',
                'The verdict and the excerpt, with nothing that names you. Apart from these, how many scans your browser has used.',
                '30 days; the count 400 days',
              ],
              ['Your history', 'Verdicts, excerpts, and your labels and lists.', 'Until you delete it'],
              [
                'Your score',
                'Your points and nickname, and a keyed hash and the rating of each thing that you scanned, so that it counts once. These stay when you delete a scan.',
                'Until you delete your account',
              ],
              [
                'Links and numbers',
                'Keyed hashes of those in your scans that were rated low, so that we can warn you if one is later confirmed as a scam.',
                '30 days',
              ],
              [
                'Your account',
                'Email address, name, language, country, time zone, plan and choices. A hash of your password, your second factors, and the browser and system of each session.',
                'Until you delete it',
              ],
              [
                'Family',
                'Who belongs and what each has agreed to share; invited addresses; warnings and questions to a guardian.',
                'Until you leave; invitations 7 days; warnings and questions 30 days',
              ],
              ['Devices', 'The name of each paired browser, and when it was last used.', 'Until you remove it'],
              ['Shared results', 'The verdict and 50 redacted characters.', '30 days, or until revoked'],
              [
                'Reports and feedback',
                'The redacted text, its links and numbers, and a keyed hash of your network.',
                '180 days; a listing until it expires',
              ],
              ['Appeals', 'The listing and your reason.', '180 days; an upheld one for good, without its reason'],
              [
                'Support requests',
                'Your address, your message as you wrote it, our answers, and a keyed hash of your network.',
                '180 days after it is answered or closed',
              ],
              ['Alerts', 'Each alert, with its excerpt encrypted until it is sent.', '7 days'],
              [
                'Sent mail',
                'What kind of mail was sent, and whether a mail server took it. A hash of an address that a server refused.',
                '90 days',
              ],
              [
                'Affiliates',
                'Your application, clicks as counts, commissions and payouts.',
                'The application until you delete your account; counts and amounts for good',
              ],
              ['Statistics', 'Daily totals that name nobody.', 'For good'],
            ],
          },
        },
      ],
    },
    {
      title: 'Who else sees it',
      blocks: [
        {
          table: {
            columns: ['Who', 'What'],
            rows: [
              ['Our admins', 'Accounts, redacted excerpts, reports, appeals and support requests.'],
              [
                'The public',
                'Confirmed reports without your name; the kind, time and country of high-risk scans; and your nickname and score if you join the leaderboard.',
              ],
              [
                'People you choose',
                'A result that you share. Your family sees your name and email address. Your guardian is told the kind and time of a high-risk scam, and sees an excerpt only when you ask them about it.',
              ],
              ['Affiliates', 'That someone followed their link or paid, never who.'],
              ['Stripe', 'Your email address and payment, if you buy a plan. We never see your card.'],
              [
                'Our providers',
                'Those who host this site and deliver its mail and text messages, and a sign-in provider if you use one.',
              ],
              [
                'Look-up services',
                'Only if the operator has turned them on: a short link goes to its shortener, and a domain’s name to its registry. Neither learns who asked.',
              ],
            ],
          },
        },
        'We may also have to hand over data when the law requires it.',
      ],
    },
    {
      title: 'The extension and the check-up',
      blocks: [
        'The extension judges addresses on your device, and does not send us your browsing history. When a page, or a link on it, may be on a threat list, it sends a short prefix of that address’s hash, without your account. A paired browser also asks every 15 minutes for your plan and for news of the lists. What you choose to report, or to call a mistake, is sent to us.',
        'The device check-up also runs on your device. A file that you pick is hashed there, and is never uploaded. Nor are the names of your extensions and downloads: we get a short prefix of a hash only when one matches a list. For the emailed report, we are sent how each check came out.',
      ],
    },
    {
      title: 'Cookies and your device',
      blocks: [
        'Necessary cookies keep you signed in, recognise a browser that you have signed in from, and count a guest’s scans. Your browser also keeps your language, your theme, your recent scans and a copy of the app for use offline.',
        'Two things need your agreement: counting how often features are used, and a cookie that credits the affiliate who sent you. You can change both in the [cookie settings](/cookie-settings).',
      ],
    },
    {
      title: 'Deleting your data',
      blocks: [
        'Deleting your account erases your profile, history, shares, reports and support requests, and closes your customer record at Stripe. A confirmed listing keeps its redacted text, and records of payments stay where the law requires them.',
        'The [GDPR page](/gdpr-compliance) lists all your rights.',
      ],
    },
  ],
};
