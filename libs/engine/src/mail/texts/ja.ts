import type { MailTexts } from '../signals.ts';

export const ja: MailTexts = {
  'mail.brand_from_free_mailbox': '差出人名は {brand} ですが、アドレスは誰でも取得できる {host} のものです。',
  'mail.name_is_other_address':
    '差出人名には {shown} のアドレスが表示されていますが、メールは {host} から届いています。',
  'mail.lookalike_sender': '差出人のアドレスは {host} のもので、{brand} に似せているだけです。',
  'mail.name_mismatch': '差出人名は {brand} ですが、アドレスは {host} のもので、公式のものとは確認できません。',
  'mail.no_real_address': '差出人が実在するメールアドレスを示していません。',
  'mail.reply_to_free_mailbox': '返信は {host} の別の無料メールアドレスに届きます。',
  'mail.reply_to_elsewhere': '返信は差出人のアドレスではなく {host} に届きます。',
  'mail.forged_sender': 'このメールは、本当に {host} から送られたかどうかの確認に失敗しています。',
  'mail.unproven_sender': 'このメールは差出人の確認のひとつに失敗しています。',
  'mail.disguised_attachment': '添付ファイル {file} は普通のファイルに見せかけていますが、コードを実行できます。',
  'mail.program_attachment': '添付ファイル {file} はプログラムを実行またはインストールできます。',
  'mail.active_attachment': '添付ファイル {file} は、コードを実行したりパスワードを求めたりできる種類のものです。',
  'mail.archive_attachment': '添付ファイル {file} は圧縮ファイルで、有害なファイルが隠されていることがあります。',
  'mail.sender_confirmed': 'ヘッダーによると、{host} から届いたことをお使いのメールサービスが確認しています。',
  'unchecked.attachments': '添付ファイルの中身。確認したのは名前だけです。',
  'unchecked.rest_of_mail': 'メールが非常に長いため、一部だけを確認しました。',
};
