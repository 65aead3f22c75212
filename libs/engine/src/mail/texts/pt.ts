import type { MailTexts } from '../signals.ts';

export const pt: MailTexts = {
  'mail.brand_from_free_mailbox':
    'O nome do remetente diz {brand}, mas o endereço é de {host}, onde qualquer pessoa pode criar um.',
  'mail.name_is_other_address': 'O nome do remetente mostra um endereço de {shown}, mas o e-mail veio de {host}.',
  'mail.lookalike_sender': 'O endereço do remetente é de {host}, que apenas se parece com {brand}.',
  'mail.name_mismatch':
    'O nome do remetente diz {brand}, mas o endereço é de {host}, que não conhecemos como sendo seu.',
  'mail.no_real_address': 'O remetente não informa um endereço de e-mail verdadeiro.',
  'mail.reply_to_free_mailbox': 'Sua resposta iria para outra caixa, gratuita, em {host}.',
  'mail.reply_to_elsewhere': 'Sua resposta iria para {host}, e não para o endereço do remetente.',
  'mail.forged_sender': 'O e-mail não passou na verificação de que veio mesmo de {host}.',
  'mail.unproven_sender': 'O e-mail não passou em uma verificação do remetente.',
  'mail.disguised_attachment': 'O anexo {file} foi feito para parecer um arquivo comum, mas pode executar código.',
  'mail.program_attachment': 'O anexo {file} pode executar ou instalar um programa.',
  'mail.active_attachment': 'O anexo {file} é de um tipo que pode executar código ou pedir uma senha.',
  'mail.archive_attachment': 'O anexo {file} é um arquivo compactado, que pode esconder arquivos nocivos.',
  'mail.sender_confirmed': 'Segundo os cabeçalhos, seu provedor de e-mail confirmou que ele veio de {host}.',
  'unchecked.attachments': 'O conteúdo dos anexos. Vimos apenas os nomes.',
  'unchecked.rest_of_mail': 'O e-mail era muito longo, por isso só uma parte foi verificada.',
};
