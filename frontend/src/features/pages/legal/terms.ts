import type { Article } from '../articles/article.ts';

export const TERMS: Article = {
  title: 'Terms of Service',
  lead: 'What you can expect from {{product}}, and what we ask of you.',
  summary: [
    'A result is an automatic opinion. It can be wrong in either direction.',
    'A paid plan renews until you cancel, which you can do at any time.',
    'Do not use the service to harm anyone, or to make scams harder to detect.',
  ],
  sections: [
    {
      title: 'Who we are',
      blocks: [
        '“We” means whoever runs this site. By using it, you agree to these terms. The [Privacy Policy](/privacy-policy) says what happens to your data.',
        { contact: 'supportEmail' },
      ],
    },
    {
      title: 'What a result means',
      blocks: [
        '{{product}} misses some scams and warns about some genuine messages. We publish [how often](/ai-scan-engine). A low rating means only that no warning signs were found. A high rating is not a finding that anyone has broken the law.',
        'Results, guides and recovery steps are general information, not legal or financial advice. The device check-up is not an antivirus program. We are not the police or an emergency service, and we cannot recover money.',
      ],
    },
    {
      title: 'Your account',
      blocks: [
        {
          list: [
            'Use an email address that is yours, and keep your password, recovery codes and API keys to yourself.',
            'You must be old enough to agree to these terms where you live, or have a parent’s or guardian’s permission.',
            'You can delete your account at any time in your [profile](/profile).',
          ],
        },
      ],
    },
    {
      title: 'Plans and payment',
      blocks: [
        {
          list: [
            'Prices are on the [pricing page](/pricing), in US dollars. You pay in advance, through Stripe.',
            'The free trial is given once per account. It needs no card, and ends by itself.',
            'A subscription renews until you cancel it in your profile. You then keep the plan to the end of the period that you paid for.',
            'If a renewal fails, the plan ends after a few days. A full refund, or deleting your account, ends it at once.',
            'Members of a Family plan have Pro for as long as the plan lasts and they belong to it.',
          ],
        },
        { when: 'refundDays', text: 'We refund a payment in full if you ask within {{refundDays}} days of it.' },
        'Any right to cancel or to a refund that the law gives you still applies.',
      ],
    },
    {
      title: 'Fair use',
      blocks: [
        'We may limit or end your use of the service if you:',
        {
          list: [
            'use it to write, test or improve a scam;',
            'report something that you know to be genuine, or publish other people’s private details;',
            'get around its limits, overload it, or try to reach data that is not yours. Security research has [its own rules](/responsible-disclosure).',
          ],
        },
      ],
    },
    {
      title: 'Reports and shared results',
      blocks: [
        'When you report a scam, you allow us to store it, to edit out private details, and to publish the text, links and numbers without your name, in the [scam database](/scam-database) and its block lists. Anyone can [appeal a listing](/appeal).',
        'Anyone who has the link to a shared result can read it until it expires or you revoke it.',
      ],
    },
    {
      title: 'Affiliates',
      blocks: [
        'Approved affiliates earn the commission shown on the [affiliate page](/affiliate). A refund takes the commission back, and referring yourself earns nothing. Say that you are paid when you recommend us, and send no unsolicited messages.',
      ],
    },
    {
      title: 'Our responsibility',
      blocks: [
        'We provide the service as it is, and cannot promise that it is always available or right. As far as the law allows, we are not liable for losses from relying on a result, or from an interruption.',
        'Nothing here limits your rights as a consumer, or any liability that the law does not let us limit.',
      ],
    },
    {
      title: 'Changes and disputes',
      blocks: [
        'The terms on this page are the current ones. If you do not accept a change, you can cancel and delete your account. If something goes wrong, please [write to us](/contact) first.',
        {
          when: 'jurisdiction',
          text: 'These terms are governed by the law of {{jurisdiction}}. You keep the protection of the law where you live.',
        },
      ],
    },
  ],
};
