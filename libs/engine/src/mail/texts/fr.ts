import type { MailTexts } from '../signals.ts';

export const fr: MailTexts = {
  'mail.brand_from_free_mailbox':
    'Le nom de l’expéditeur indique {brand}, mais l’adresse est chez {host}, où chacun peut en créer une.',
  'mail.name_is_other_address':
    'Le nom de l’expéditeur affiche une adresse chez {shown}, mais l’e-mail vient de {host}.',
  'mail.lookalike_sender': 'L’adresse de l’expéditeur est chez {host}, qui ne fait que ressembler à {brand}.',
  'mail.name_mismatch':
    'Le nom de l’expéditeur indique {brand}, mais l’adresse est chez {host}, que nous ne lui connaissons pas.',
  'mail.no_real_address': 'L’expéditeur ne donne aucune véritable adresse e-mail.',
  'mail.reply_to_free_mailbox': 'Votre réponse irait à une autre boîte, gratuite, chez {host}.',
  'mail.reply_to_elsewhere': 'Votre réponse irait à {host}, et non à l’adresse de l’expéditeur.',
  'mail.forged_sender': 'L’e-mail a échoué au contrôle prouvant qu’il vient bien de {host}.',
  'mail.unproven_sender': 'L’e-mail a échoué à un contrôle de son expéditeur.',
  'mail.disguised_attachment':
    'La pièce jointe {file} se fait passer pour un fichier ordinaire, mais elle peut exécuter du code.',
  'mail.program_attachment': 'La pièce jointe {file} peut lancer ou installer un programme.',
  'mail.active_attachment':
    'La pièce jointe {file} est d’un type qui peut exécuter du code ou demander un mot de passe.',
  'mail.archive_attachment': 'La pièce jointe {file} est une archive, qui peut cacher des fichiers nuisibles.',
  'mail.sender_confirmed': 'D’après ses en-têtes, votre messagerie a confirmé qu’il vient de {host}.',
  'unchecked.attachments': 'Le contenu des pièces jointes. Nous n’avons regardé que leur nom.',
  'unchecked.rest_of_mail': 'L’e-mail était très long : seule une partie a été vérifiée.',
};
