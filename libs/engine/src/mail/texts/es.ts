import type { MailTexts } from '../signals.ts';

export const es: MailTexts = {
  'mail.brand_from_free_mailbox':
    'El nombre del remitente dice {brand}, pero la dirección es de {host}, donde cualquiera puede crear una.',
  'mail.name_is_other_address':
    'El nombre del remitente muestra una dirección de {shown}, pero el correo vino de {host}.',
  'mail.lookalike_sender': 'La dirección del remitente es de {host}, que solo se parece a {brand}.',
  'mail.name_mismatch':
    'El nombre del remitente dice {brand}, pero la dirección es de {host}, que no nos consta como suya.',
  'mail.no_real_address': 'El remitente no da una dirección de correo real.',
  'mail.reply_to_free_mailbox': 'Tu respuesta iría a otro buzón, gratuito, de {host}.',
  'mail.reply_to_elsewhere': 'Tu respuesta iría a {host}, no a la dirección del remitente.',
  'mail.forged_sender': 'El correo no superó la comprobación de que viene realmente de {host}.',
  'mail.unproven_sender': 'El correo no superó una comprobación de su remitente.',
  'mail.disguised_attachment': 'El adjunto {file} aparenta ser un archivo normal, pero puede ejecutar código.',
  'mail.program_attachment': 'El adjunto {file} puede ejecutar o instalar un programa.',
  'mail.active_attachment': 'El adjunto {file} es de un tipo que puede ejecutar código o pedir una contraseña.',
  'mail.archive_attachment': 'El adjunto {file} es un archivo comprimido, que puede ocultar archivos dañinos.',
  'mail.sender_confirmed': 'Según sus cabeceras, tu proveedor de correo confirmó que viene de {host}.',
  'unchecked.attachments': 'El contenido de los adjuntos. Solo miramos sus nombres.',
  'unchecked.rest_of_mail': 'El correo era muy largo, así que solo se revisó una parte.',
};
