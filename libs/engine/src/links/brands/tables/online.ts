import { readBrands } from '../brand.ts';

const TECH = `
Microsoft, Office 365, Microsoft 365, ~Outlook, OneDrive, SharePoint, Hotmail, マイクロソフト, 微软 = microsoft.com
  microsoft365.com microsoftonline.com office.com office365.com office.net outlook.com live.com hotmail.com onedrive.com
  aka.ms azure.com bing.com msn.com skype.com windows.com cloud.microsoft xbox.com
Google, Gmail, グーグル, 谷歌, 구글 = google.com gmail.com g.co maps.app.goo.gl android.com blog.google about.google
  google.{de,fr,es,it,pt,nl,pl,ru,ca,ch,at,be,ae,cn,co.uk,co.jp,co.kr,co.in,com.br,com.mx,com.au,com.sa,com.hk,com.tw}
  gstatic.com googleblog.com googlemail.com
~Apple, Apple ID, iCloud, iTunes, Apple Pay, @findmy, ~アップル, ~苹果, ~애플 = apple.com icloud.com apple.co itunes.com me.com
  apple.com.cn icloud.com.cn apple.news
Adobe = adobe.com adobe.ly adobesign.com
DocuSign = docusign.com docusign.net
Dropbox = dropbox.com dropboxmail.com
WeTransfer = wetransfer.com
Yahoo, ヤフー = yahoo.com yahoo.co.jp yahoo.net yahooinc.com
AOL = aol.com
~Zoom = zoom.us zoom.com
GitHub = github.com github.blog githubstatus.com
~Norton, LifeLock = norton.com lifelock.com
McAfee = mcafee.com
Intuit, QuickBooks, TurboTax = intuit.com quickbooks.com turbotax.com
GoDaddy = godaddy.com
Cloudflare = cloudflare.com
OpenAI, ChatGPT = openai.com chatgpt.com
Samsung, ~삼성 = samsung.com
IONOS = ionos.{com,de,fr,es,it,co.uk}
OVHcloud, OVH = ovhcloud.com ovh.com
~Aruba = aruba.it
GMX = gmx.{net,de,com,at,ch,fr}
WEB.DE = web.de
Proton Mail = proton.me protonmail.com
Naver, 네이버 = naver.com naver.me navercorp.com
Yandex, Яндекс = yandex.ru yandex.com ya.ru
Mail.ru = mail.ru
Tencent, 腾讯 = qq.com tencent.com
NetEase, 网易 = 163.com 126.com netease.com
BIGLOBE = biglobe.ne.jp
`;

const SOCIAL = `
Facebook, ~Meta, Meta Business, フェイスブック, 페이스북, فيسبوك = facebook.com meta.com fb.com fb.me messenger.com
  facebookmail.com fbcdn.net oculus.com
Instagram, インスタグラム, 인스타그램, Инстаграм = instagram.com ig.me meta.com
WhatsApp, واتساب, Ватсап, व्हाट्सएप = whatsapp.com whatsapp.net
Telegram, Телеграм, 텔레그램 = telegram.org t.me
Twitter = x.com twitter.com
TikTok, 抖音 = tiktok.com douyin.com tiktokv.com
LinkedIn = linkedin.com
Snapchat = snapchat.com snap.com
YouTube = youtube.com youtu.be google.com
Discord = discord.com discord.gg discord.gift discordapp.com discordapp.net discordstatus.com dis.gd
WeChat, 微信 = wechat.com weixin.qq.com
~LINE = line.me linecorp.com
Kakao, KakaoTalk, 카카오 = kakao.com kakaocorp.com daum.net
VKontakte, ВКонтакте = vk.com vk.ru
~Tinder = tinder.com gotinder.com
`;

const MEDIA = `
Netflix, ネットフリックス, 넷플릭스, نتفليكس = netflix.com netflix.net
Spotify = spotify.com spoti.fi spotify.link
Disney+, Disney Plus = disneyplus.com disney.com
Hulu = hulu.com hulu.jp
HBO Max = hbomax.com max.com
~Canal+, Canal Plus = canalplus.com
~Sky = sky.{com,de,it}
NHK = nhk.or.jp nhk.jp nhk-cs.jp
TV Licensing = tvlicensing.co.uk
Ticketmaster = ticketmaster.{com,co.uk,de,fr,es,it,ca,com.au}
`;

const GAMES = `
~Steam, Steam Community, steampowered = steampowered.com steamcommunity.com steamgames.com steamstatic.com s.team
Roblox = roblox.com
Epic Games, Fortnite = epicgames.com fortnite.com
PlayStation = playstation.com sony.com
Nintendo, 任天堂 = nintendo.com nintendo.co.jp nintendo.net
Riot Games, Valorant = riotgames.com playvalorant.com leagueoflegends.com
Battle.net, ~Blizzard = battle.net blizzard.com
Garena = garena.com
PUBG = pubg.com pubgmobile.com
`;

const SHOPS = `
Amazon, Prime Video, アマゾン, 亚马逊, 아마존, أمازون, अमेज़न = amazon.com a.co amzn.{to,com,eu,in,asia} primevideo.com
  amazon.{co.uk,de,fr,es,it,nl,pl,se,ca,in,ae,sa,sg,eg,cn,ie,co.jp,com.br,com.mx,com.au,com.tr,com.be,jobs}
  aboutamazon.com media-amazon.com audible.com
eBay = ebay.{com,co.uk,de,fr,es,it,ca,at,ch,ie,nl,pl,us,com.au}
Walmart = walmart.{com,ca,com.mx}
Costco = costco.{com,ca,co.uk,co.jp}
~Target = target.com
Best Buy, Geek Squad = bestbuy.com bestbuy.ca geeksquad.com
Home Depot = homedepot.com homedepot.ca
Etsy = etsy.com etsy.me
Shopify = shopify.com shop.app
AliExpress = aliexpress.{com,ru,us}
Alibaba, 阿里巴巴 = alibaba.com 1688.com
Taobao, Tmall, 淘宝, 天猫 = taobao.com tmall.com tb.cn
JD.com, 京东 = jd.com 3.cn
Pinduoduo, 拼多多 = pinduoduo.com yangkeduo.com
Temu = temu.com
Shein = shein.com
Shopee = shopee.{com,sg,tw,vn,ph,co.id,co.th,com.my,com.br} shp.ee
Lazada = lazada.{com,sg,vn,co.id,co.th,com.my,com.ph}
Rakuten, 楽天 = rakuten.co.jp rakuten.com r10.to rakuten-card.co.jp rakuten-bank.co.jp rakuten-sec.co.jp
Mercari, メルカリ = mercari.com mercari.jp
Yodobashi, ヨドバシ = yodobashi.com
Coupang, 쿠팡 = coupang.com coupa.ng
Flipkart, फ्लिपकार्ट = flipkart.com fkrt.it
Mercado Libre, Mercado Livre = mercadolibre.{com,com.ar,com.mx,com.co,cl} mercadolivre.com.br mercadolivre.com
Magalu, Magazine Luiza = magazineluiza.com.br magalu.com
~Americanas = americanas.com.br
Casas Bahia = casasbahia.com.br
OLX = olx.{com,pl,pt,ro,ua,bg,in,kz,com.br}
~Allegro, Allegro Lokalnie = allegro.{pl,cz,sk} allegrolokalnie.pl
Vinted = vinted.{com,fr,de,es,it,pl,pt,nl,be,lt,cz,co.uk}
Leboncoin = leboncoin.fr
Kleinanzeigen = kleinanzeigen.de
Wallapop = wallapop.com
@Subito = subito.it
Marktplaats = marktplaats.nl
Avito, Авито = avito.ru
Ozon, Озон = ozon.ru
Wildberries, Вайлдберриз = wildberries.ru wb.ru
Zalando = zalando.{com,de,fr,es,it,pl,nl,co.uk}
Lidl = lidl.{com,de,fr,es,it,pl,pt,co.uk}
Carrefour = carrefour.{com,fr,es,it,com.br}
Tesco = tesco.com
IKEA = ikea.com
Coles = coles.com.au
Woolworths = woolworths.com.au
`;

const TRAVEL = `
Booking.com, @booking = booking.com
Airbnb = airbnb.{com,co.uk,de,fr,es,it,ca,jp,com.br,com.au} abnb.me
Expedia = expedia.{com,co.uk,de,fr,ca}
~Uber = uber.com ubereats.com
SNCF = sncf.com sncf-connect.com sncf.fr
Deutsche Bahn = bahn.de deutschebahn.com
Ekinet, えきねっと = eki-net.com
@ANA, 全日空 = ana.co.jp
JAL, 日本航空 = jal.co.jp jal.com
IRCTC = irctc.co.in
Livelo = livelo.com.br
`;

export const ONLINE = [
  ...readBrands('tech', TECH),
  ...readBrands('social', SOCIAL),
  ...readBrands('media', MEDIA),
  ...readBrands('game', GAMES),
  ...readBrands('shop', SHOPS),
  ...readBrands('travel', TRAVEL),
];
