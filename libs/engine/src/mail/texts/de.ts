import type { MailTexts } from '../signals.ts';

export const de: MailTexts = {
  'mail.brand_from_free_mailbox':
    'Als Absender steht da {brand}, aber die Adresse liegt bei {host}, wo jeder eine bekommen kann.',
  'mail.name_is_other_address': 'Der Absendername zeigt eine Adresse bei {shown}, aber die E-Mail kam von {host}.',
  'mail.lookalike_sender': 'Die Absenderadresse liegt bei {host}, was nur so aussieht wie {brand}.',
  'mail.name_mismatch':
    'Als Absender steht da {brand}, aber die Adresse liegt bei {host}, das wir nicht als deren Adresse kennen.',
  'mail.no_real_address': 'Der Absender gibt keine echte E-Mail-Adresse an.',
  'mail.reply_to_free_mailbox': 'Ihre Antwort ginge an ein anderes, kostenloses Postfach bei {host}.',
  'mail.reply_to_elsewhere': 'Ihre Antwort ginge an {host}, nicht an die Adresse des Absenders.',
  'mail.forged_sender': 'Die E-Mail hat die Prüfung, ob sie wirklich von {host} stammt, nicht bestanden.',
  'mail.unproven_sender': 'Die E-Mail hat eine Prüfung ihres Absenders nicht bestanden.',
  'mail.disguised_attachment': 'Der Anhang {file} soll wie eine gewöhnliche Datei aussehen, kann aber Code ausführen.',
  'mail.program_attachment': 'Der Anhang {file} kann ein Programm starten oder installieren.',
  'mail.active_attachment':
    'Der Anhang {file} gehört zu einer Art, die Code ausführen oder nach einem Passwort fragen kann.',
  'mail.archive_attachment': 'Der Anhang {file} ist ein Archiv, in dem schädliche Dateien stecken können.',
  'mail.sender_confirmed': 'Laut den Kopfzeilen hat Ihr E-Mail-Anbieter bestätigt, dass sie von {host} stammt.',
  'unchecked.attachments': 'Der Inhalt der Anhänge. Wir haben nur ihre Namen angesehen.',
  'unchecked.rest_of_mail': 'Die E-Mail war sehr lang, daher wurde nur ein Teil geprüft.',
};
