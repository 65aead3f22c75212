import type { MailTexts } from '../signals.ts';

export const it: MailTexts = {
  'mail.brand_from_free_mailbox':
    'Il nome del mittente dice {brand}, ma l’indirizzo è su {host}, dove chiunque può crearne uno.',
  'mail.name_is_other_address': 'Il nome del mittente mostra un indirizzo di {shown}, ma l’email è arrivata da {host}.',
  'mail.lookalike_sender': 'L’indirizzo del mittente è su {host}, che somiglia soltanto a {brand}.',
  'mail.name_mismatch': 'Il nome del mittente dice {brand}, ma l’indirizzo è su {host}, che non ci risulta essere suo.',
  'mail.no_real_address': 'Il mittente non indica un vero indirizzo email.',
  'mail.reply_to_free_mailbox': 'La risposta andrebbe a un’altra casella, gratuita, su {host}.',
  'mail.reply_to_elsewhere': 'La risposta andrebbe a {host}, non all’indirizzo del mittente.',
  'mail.forged_sender': 'L’email non ha superato la verifica che provenga davvero da {host}.',
  'mail.unproven_sender': 'L’email non ha superato una verifica del mittente.',
  'mail.disguised_attachment': 'L’allegato {file} è fatto per sembrare un file comune, ma può eseguire codice.',
  'mail.program_attachment': 'L’allegato {file} può avviare o installare un programma.',
  'mail.active_attachment': 'L’allegato {file} è di un tipo che può eseguire codice o chiedere una password.',
  'mail.archive_attachment': 'L’allegato {file} è un archivio, che può nascondere file dannosi.',
  'mail.sender_confirmed': 'Secondo le intestazioni, il servizio di posta ha confermato che proviene da {host}.',
  'unchecked.attachments': 'Il contenuto degli allegati. Ne abbiamo guardato solo i nomi.',
  'unchecked.rest_of_mail': 'L’email era molto lunga, quindi ne è stata controllata solo una parte.',
};
