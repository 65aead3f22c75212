import type { MailTexts } from '../signals.ts';

export const hi: MailTexts = {
  'mail.brand_from_free_mailbox': 'भेजने वाले के नाम में {brand} लिखा है, लेकिन पता {host} का है, जहाँ कोई भी पता बना सकता है।',
  'mail.name_is_other_address': 'भेजने वाले के नाम में {shown} का पता दिखता है, लेकिन ईमेल {host} से आया है।',
  'mail.lookalike_sender': 'भेजने वाले का पता {host} का है, जो सिर्फ़ {brand} जैसा दिखता है।',
  'mail.name_mismatch': 'भेजने वाले के नाम में {brand} लिखा है, लेकिन पता {host} का है, जो हमारी जानकारी में उनका नहीं है।',
  'mail.no_real_address': 'भेजने वाले ने कोई असली ईमेल पता नहीं दिया है।',
  'mail.reply_to_free_mailbox': 'आपका जवाब {host} के किसी दूसरे, मुफ़्त मेलबॉक्स में जाएगा।',
  'mail.reply_to_elsewhere': 'आपका जवाब भेजने वाले के पते पर नहीं, {host} पर जाएगा।',
  'mail.forged_sender': 'यह ईमेल इस जाँच में विफल रहा कि यह सचमुच {host} से आया है।',
  'mail.unproven_sender': 'यह ईमेल भेजने वाले की एक जाँच में विफल रहा।',
  'mail.disguised_attachment': 'अटैचमेंट {file} को साधारण फ़ाइल जैसा दिखाया गया है, लेकिन यह कोड चला सकता है।',
  'mail.program_attachment': 'अटैचमेंट {file} कोई प्रोग्राम चला या इंस्टॉल कर सकता है।',
  'mail.active_attachment': 'अटैचमेंट {file} ऐसी फ़ाइल है जो कोड चला सकती है या पासवर्ड माँग सकती है।',
  'mail.archive_attachment': 'अटैचमेंट {file} एक कंप्रेस की हुई फ़ाइल है, जिसमें हानिकारक फ़ाइलें छिपी हो सकती हैं।',
  'mail.sender_confirmed': 'इसके हेडर के अनुसार, आपकी ईमेल सेवा ने पुष्टि की है कि यह {host} से आया है।',
  'unchecked.attachments': 'अटैचमेंट के अंदर क्या है। हमने सिर्फ़ उनके नाम देखे।',
  'unchecked.rest_of_mail': 'ईमेल बहुत लंबा था, इसलिए उसका एक हिस्सा ही जाँचा गया।',
};
