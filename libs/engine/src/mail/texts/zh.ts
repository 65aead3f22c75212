import type { MailTexts } from '../signals.ts';

export const zh: MailTexts = {
  'mail.brand_from_free_mailbox': '发件人名称写的是 {brand}，但地址属于任何人都能注册的 {host}。',
  'mail.name_is_other_address': '发件人名称显示的是 {shown} 的地址，但邮件来自 {host}。',
  'mail.lookalike_sender': '发件地址属于 {host}，它只是看起来像 {brand}。',
  'mail.name_mismatch': '发件人名称写的是 {brand}，但地址属于 {host}，据我们所知这不是其官方地址。',
  'mail.no_real_address': '发件人没有提供真实的邮箱地址。',
  'mail.reply_to_free_mailbox': '您的回复会发到 {host} 的另一个免费邮箱。',
  'mail.reply_to_elsewhere': '您的回复会发到 {host}，而不是发件人的地址。',
  'mail.forged_sender': '这封邮件未能通过“确实来自 {host}”的验证。',
  'mail.unproven_sender': '这封邮件未通过一项发件人验证。',
  'mail.disguised_attachment': '附件 {file} 伪装成普通文件，但它可以运行代码。',
  'mail.program_attachment': '附件 {file} 可以运行或安装程序。',
  'mail.active_attachment': '附件 {file} 这类文件可以运行代码或索要密码。',
  'mail.archive_attachment': '附件 {file} 是压缩包，里面可能藏有有害文件。',
  'mail.sender_confirmed': '邮件头显示，您的邮箱服务商已确认它来自 {host}。',
  'unchecked.attachments': '附件的内容。我们只查看了文件名。',
  'unchecked.rest_of_mail': '邮件太长，因此只检查了一部分。',
};
