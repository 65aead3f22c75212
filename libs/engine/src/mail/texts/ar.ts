import type { MailTexts } from '../signals.ts';

export const ar: MailTexts = {
  'mail.brand_from_free_mailbox': 'اسم المرسل يقول {brand}، لكن العنوان لدى {host} حيث يمكن لأي شخص إنشاء عنوان.',
  'mail.name_is_other_address': 'يعرض اسم المرسل عنوانًا لدى {shown}، لكن الرسالة جاءت من {host}.',
  'mail.lookalike_sender': 'عنوان المرسل لدى {host}، وهو يشبه {brand} فقط.',
  'mail.name_mismatch': 'اسم المرسل يقول {brand}، لكن العنوان لدى {host}، ولا نعرف أنه تابع لهم.',
  'mail.no_real_address': 'لا يذكر المرسل عنوان بريد إلكتروني حقيقيًا.',
  'mail.reply_to_free_mailbox': 'سيذهب ردك إلى صندوق بريد مجاني آخر لدى {host}.',
  'mail.reply_to_elsewhere': 'سيذهب ردك إلى {host}، وليس إلى عنوان المرسل.',
  'mail.forged_sender': 'لم تجتز الرسالة التحقق من أنها جاءت فعلًا من {host}.',
  'mail.unproven_sender': 'لم تجتز الرسالة أحد فحوص التحقق من المرسل.',
  'mail.disguised_attachment': 'المرفق {file} مصمم ليبدو ملفًا عاديًا، لكنه يستطيع تشغيل تعليمات برمجية.',
  'mail.program_attachment': 'المرفق {file} يستطيع تشغيل برنامج أو تثبيته.',
  'mail.active_attachment': 'المرفق {file} من نوع يستطيع تشغيل تعليمات برمجية أو طلب كلمة مرور.',
  'mail.archive_attachment': 'المرفق {file} ملف مضغوط قد يخفي ملفات ضارة.',
  'mail.sender_confirmed': 'تفيد ترويسات الرسالة بأن مزود بريدك أكد أنها جاءت من {host}.',
  'unchecked.attachments': 'محتوى المرفقات. نظرنا في أسمائها فقط.',
  'unchecked.rest_of_mail': 'كانت الرسالة طويلة جدًا، ففُحص جزء منها فقط.',
};
