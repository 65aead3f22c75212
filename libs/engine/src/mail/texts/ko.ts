import type { MailTexts } from '../signals.ts';

export const ko: MailTexts = {
  'mail.brand_from_free_mailbox': '보낸 사람 이름은 {brand}이지만, 주소는 누구나 만들 수 있는 {host}의 것입니다.',
  'mail.name_is_other_address': '보낸 사람 이름에는 {shown} 주소가 보이지만, 메일은 {host}에서 왔습니다.',
  'mail.lookalike_sender': '보낸 사람 주소는 {host}의 것으로, {brand}처럼 보일 뿐입니다.',
  'mail.name_mismatch': '보낸 사람 이름은 {brand}이지만, 주소는 공식 주소로 확인되지 않는 {host}의 것입니다.',
  'mail.no_real_address': '보낸 사람이 실제 이메일 주소를 밝히지 않았습니다.',
  'mail.reply_to_free_mailbox': '답장은 {host}의 다른 무료 메일함으로 가게 됩니다.',
  'mail.reply_to_elsewhere': '답장은 보낸 사람의 주소가 아니라 {host}(으)로 가게 됩니다.',
  'mail.forged_sender': '이 메일은 실제로 {host}에서 왔는지 확인하는 검사를 통과하지 못했습니다.',
  'mail.unproven_sender': '이 메일은 보낸 사람 확인 검사 하나를 통과하지 못했습니다.',
  'mail.disguised_attachment': '첨부 파일 {file}은(는) 평범한 파일처럼 꾸몄지만 코드를 실행할 수 있습니다.',
  'mail.program_attachment': '첨부 파일 {file}은(는) 프로그램을 실행하거나 설치할 수 있습니다.',
  'mail.active_attachment': '첨부 파일 {file}은(는) 코드를 실행하거나 비밀번호를 요구할 수 있는 종류입니다.',
  'mail.archive_attachment': '첨부 파일 {file}은(는) 압축 파일로, 해로운 파일이 숨어 있을 수 있습니다.',
  'mail.sender_confirmed': '헤더에 따르면 메일 서비스가 {host}에서 온 메일임을 확인했습니다.',
  'unchecked.attachments': '첨부 파일의 내용. 이름만 살펴보았습니다.',
  'unchecked.rest_of_mail': '메일이 매우 길어서 일부만 검사했습니다.',
};
