import type { PhoneSignalId } from '../signals.ts';

export const ar: Record<PhoneSignalId, string> = {
  'phone.premium_rate': 'هذا رقم بتعرفة مرتفعة. قد يكلّفك الاتصال به أو مراسلته كثيرًا.',
  'phone.satellite': 'هذا رقم شبكة أقمار صناعية أو شبكة دولية. قد يكلّفك الاتصال به كثيرًا.',
  'phone.looks_like_mobile':
    'هذا الرقم البريطاني الذي يبدأ بـ 070 يبدو كرقم جوال، لكنه يحوّل المكالمات وقد تكون كلفته أعلى.',
  'phone.one_ring_range':
    'هذا رقم دولي ({country}) من نطاق يُستخدم في مكالمات «الرنة الواحدة»، ومعاودة الاتصال به مكلفة.',
  'phone.maybe_premium': 'في بلد واحد على الأقل ({country}) هذا رقم بتعرفة مرتفعة. اختر بلدك للتأكد.',
  'phone.disguised_digits': 'الرقم مكتوب بأحرف تشبه الأرقام. يُفعل ذلك للإفلات من المرشحات.',
  'phone.impossible': 'لا يمكن أن يوجد هذا الرقم. إن ظهر كرقم متصل فهو مزيّف أو نُسخ بشكل خاطئ.',
  'phone.unassigned': 'هذا الرقم ليس ضمن نطاق نعرف أنه مستخدم.',
  'phone.country_unknown': 'لا يمكننا معرفة بلد هذا الرقم. أضف رمز البلد في أوله.',
  'phone.foreign': 'هذا الرقم من خارج بلدك ({country}).',
  'phone.mobile': 'هذا رقم جوال ({country}).',
  'phone.landline': 'هذا رقم هاتف ثابت ({country}).',
  'phone.toll_free': 'هذا رقم مجاني ({country}). يمكن لأي شخص استئجار مثله.',
  'phone.internet_line': 'هذا رقم هاتف عبر الإنترنت ({country}). يمكن استخدامه من أي مكان.',
  'phone.ordinary': 'هذا رقم صحيح الصيغة ({country}).',
  'phone.international_service': 'هذا رقم خدمة دولية لا يتبع بلدًا بعينه.',
  'phone.short_code': 'هذا رقم مختصر. يختلف مالكه وسعره بحسب البلد والشبكة.',
  'phone.helpline': 'هذا رقم رسمي للمساعدة أو الإبلاغ: {name} ({country})، بحسب معلومات عام {year}.',
};
