import type { MailTexts } from '../signals.ts';

export const ru: MailTexts = {
  'mail.brand_from_free_mailbox':
    'В имени отправителя указано {brand}, но адрес находится на {host}, где его может завести любой.',
  'mail.name_is_other_address': 'В имени отправителя показан адрес на {shown}, но письмо пришло с {host}.',
  'mail.lookalike_sender': 'Адрес отправителя находится на {host}, который лишь похож на {brand}.',
  'mail.name_mismatch':
    'В имени отправителя указано {brand}, но адрес находится на {host}, который не известен нам как их адрес.',
  'mail.no_real_address': 'Отправитель не указал настоящего адреса почты.',
  'mail.reply_to_free_mailbox': 'Ваш ответ уйдёт в другой, бесплатный ящик на {host}.',
  'mail.reply_to_elsewhere': 'Ваш ответ уйдёт на {host}, а не на адрес отправителя.',
  'mail.forged_sender': 'Письмо не прошло проверку того, что оно действительно отправлено с {host}.',
  'mail.unproven_sender': 'Письмо не прошло одну из проверок отправителя.',
  'mail.disguised_attachment': 'Вложение {file} замаскировано под обычный файл, но может выполнять код.',
  'mail.program_attachment': 'Вложение {file} может запустить или установить программу.',
  'mail.active_attachment': 'Вложение {file} относится к файлам, которые могут выполнять код или запрашивать пароль.',
  'mail.archive_attachment': 'Вложение {file} — архив, в котором могут скрываться вредные файлы.',
  'mail.sender_confirmed': 'Судя по заголовкам, ваша почтовая служба подтвердила, что письмо пришло с {host}.',
  'unchecked.attachments': 'Содержимое вложений. Мы смотрели только на их названия.',
  'unchecked.rest_of_mail': 'Письмо очень длинное, поэтому проверена только его часть.',
};
