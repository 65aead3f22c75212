import type { LinkSignalId } from '../signals.ts';

export const ja: Record<LinkSignalId, string> = {
  'link.runs_code':
    'これはウェブのアドレスではありません。「{scheme}:」リンクは、リンク自体に隠された内容を実行または表示します。',
  'link.unreadable': 'アドレスの形式が正しくないため、行き先を確実には判断できません。',
  'link.not_web':
    'この「{scheme}:」リンクはウェブページではなく、アプリやファイルを開きます。その先の動作は確認できません。',
  'link.homograph':
    'アドレス {host} は、{brand} の {official} に似せてあるだけです。よく似た文字 {character} が使われています。',
  'link.brand_domain_as_prefix':
    'アドレスに {official} が含まれていますが、実際の行き先は {brand} ではなく {domain} です。',
  'link.brand_typo': 'アドレス {host} は {brand} とつづりがよく似ています。公式サイトは {official} です。',
  'link.mixed_scripts': 'アドレス {host} には別の文字体系が混ざっています。{character} は普通の文字に見えるだけです。',
  'link.poses_as_government':
    'アドレス {host} は政府のサイトに見せかけていますが、末尾が政府機関のものではありません。',
  'link.brand_in_subdomain':
    'アドレスに {brand} の名前がありますが、実際のサイトは {domain} です。公式サイトは {official} です。',
  'link.brand_in_name':
    'アドレス {domain} は {brand} の名前を使っていますが、{official} など、こちらで把握している公式アドレスではありません。',
  'link.brand_in_path': 'スラッシュの後に {brand} とありますが、サイトは {official} ではなく {domain} です。',
  'link.user_info': 'このリンクの「@」より前の部分はブラウザーに無視されます。実際の行き先は {host} です。',
  'link.text_mismatch': 'リンクには {shown} と表示されていますが、実際の行き先は {host} です。',
  'link.decoy_host': 'このリンクの「{decoy}」は見せかけです。実際の行き先は {host} です。',
  'link.encoded_host': 'アドレスが、行き先を隠す符号で書かれています。行き先は {host} です。',
  'link.hidden_characters': 'アドレス {host} に見えない文字が隠されています。フィルターをすり抜けるための手口です。',
  'link.ip_host': 'リンク先が名前ではなく数字だけ（{host}）です。企業がこのようなリンクを送ることはまれです。',
  'link.ipfs': 'このページは、誰でも匿名で公開できるファイルネットワーク IPFS 上にあります。',
  'link.temporary_host': 'このアドレスは、誰でも使える一時アドレスのサービス {service} のものです。',
  'link.risky_ending': 'アドレスの末尾が「.{ending}」です。正規のサイトにもありますが、詐欺で特によく使われます。',
  'link.shortener': 'これは {host} の短縮リンクです。本当の行き先が見えません。',
  'link.shared_host': '{service} では誰でも公開できるため、この名前からはページの運営者は分かりません。',
  'link.private_address': 'アドレス {host} は、ご自身の端末やネットワークの中でのみ使えます。',
  'link.program_download': 'このリンクは、アプリストア以外からプログラム（{file}）をダウンロードします。',
  'link.hidden_page': 'このページはサイトの管理用フォルダーにあります。侵入者が偽ページを隠すことの多い場所です。',
  'link.bait_words': 'アドレスに、詐欺サイトが好む言葉が使われています：{words}。',
  'link.resembles_scams': 'このアドレスの作りは、既知の詐欺リンクに似ています。',
  'link.forwards': 'リンクは {wrapper} を経由して {host} を指しているため、そのアドレスを確認しました。',
  'link.official': '{domain} は {brand} の公式アドレスです。',
  'link.institution': '{domain} の末尾は、公的機関、学校、認可された銀行だけが使えるものです。',
  'link.popular': '{domain} はよく知られたサイトです。',
};
