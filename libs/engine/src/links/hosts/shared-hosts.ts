import { wordSet } from '../word-set.ts';

/** Services that give each customer a subdomain, beyond those in the Public Suffix List's private part. */
export const TENANT_HOSTS = wordSet(`
  weebly.com weeblysite.com wordpress.com wixsite.com wixstudio.com godaddysites.com square.site squarespace.com
  mystrikingly.com jimdofree.com jimdosite.com site123.me webnode.page webnode.com yolasite.com ucoz.net ucoz.ru
  tilda.ws webflow.io framer.website framer.app framer.ai carrd.co gitbook.io glitch.me repl.co replit.app surge.sh
  000webhostapp.com 000webhost.com infinityfreeapp.com epizy.com rf.gd great-site.net wuaze.com 42web.io kesug.com
  lovestoblog.com byethost.com atwebpages.com altervista.org neocities.org tumblr.com substack.com blogspot.com
  hpage.com ukit.me mobirisesite.com odoo.com my.canva.site typedream.app teemill.com zyrosite.com hostingersite.com
  myshopify.com mybluehost.me wpengine.com wpenginepowered.com cloudwaysapps.com cprapid.com plesk.page tw1.ru
  swtest.ru xsph.ru beget.tech sharepoint.com amazonaws.com core.windows.net appdomain.cloud aliyuncs.com myqcloud.com
  backblazeb2.com digitaloceanspaces.com linodeobjects.com googleusercontent.com daftpage.com pantheonsite.io
  mailchimpsites.com hubspotpagebuilder.com ubpages.com brizy.site boxmode.io w3spaces.com tiiny.site teachable.com
  bearblog.dev hashnode.dev micro.blog livejournal.com over-blog.com hatenablog.com tistory.com fc2.com narod.ru
  webcindario.com wasmer.app edgeone.app zapier.app webwave.dev studio.site b12sites.com durable.co rollout.site
  framer.media framer.wiki created.app sellfy.store iceiy.com bolt.host edgeone.dev zeabur.app fleek.co b-cdn.net
  flazio.com hstn.me unaux.com cpanel.site railway.app ghost.io dreamwidth.org mataroa.blog codesandbox.io
  free.fr cloudapp.azure.com paperform.co
`);

/** Dynamic DNS and tunnels: names that point at somebody's own computer and can be dropped in a moment. */
export const TEMPORARY_HOSTS = wordSet(`
  duckdns.org ddns.net hopto.org zapto.org sytes.net no-ip.org no-ip.biz no-ip.info myftp.org myftp.biz serveftp.com
  servehttp.com serveirc.com redirectme.net bounceme.net myvnc.com ddnsking.com 3utilities.com gotdns.ch dyndns.org
  dynv6.net dynu.net dynu.com freeddns.org ddnsfree.com mywire.org kozow.com giize.com ooguy.com theworkpc.com
  mooo.com chickenkiller.com crabdance.com ignorelist.com strangled.net twilightparadox.com dns.army dns.navy v6.rocks
  4pu.com 4nmn.com 25u.com dnset.com ddns.us dynamic-dns.net mrbasic.com mrface.com otzo.com zzux.com serveusers.com
  itsaol.com wikaba.com dns04.com dns05.com onthewifi.com line.pm work.gd run.place linkpc.net publicvm.com ydns.eu
  ngrok.io ngrok.app ngrok.dev ngrok-free.app ngrok-free.dev trycloudflare.com loca.lt serveo.net loophole.site
  localtunnel.me lhr.life pinggy.link devtunnels.ms nip.io sslip.io
`);

/** Hosts, or the first folder on them, where anyone can publish a page, form or file, or be reached in a chat. */
export const USER_CONTENT = wordSet(`
  docs.google.com drive.google.com sites.google.com script.google.com groups.google.com forms.google.com forms.gle
  lookerstudio.google.com storage.cloud.google.com storage.googleapis.com firebasestorage.googleapis.com
  forms.office.com forms.microsoft.com forms.cloud.microsoft customervoice.microsoft.com sway.office.com
  sway.cloud.microsoft onedrive.live.com 1drv.ms dropbox.com/s dropbox.com/scl dropbox.com/sh dropbox.com/t
  dropboxusercontent.com box.com/s icloud.com/iclouddrive testflight.apple.com express.adobe.com spark.adobe.com
  indd.adobe.com acrobat.adobe.com/id canva.com/design notion.so/p evernote.com/shard we.tl wetransfer.com/downloads
  mediafire.com mega.nz 4shared.com gofile.io pastebin.com telegra.ph graph.org jotform.com typeform.com tally.so
  surveymonkey.com/r formstack.com airtable.com forms.yandex.ru disk.yandex.ru docs.qq.com pan.baidu.com
  raw.githubusercontent.com gist.github.com cdn.discordapp.com media.discordapp.net s3.amazonaws.com
  t.me telegram.me wa.me wa.link chat.whatsapp.com api.whatsapp.com whatsapp.com/channel m.me discord.gg
  discord.com/invite line.me/ti line.me/r lin.ee open.kakao.com pf.kakao.com signal.me band.us blog.naver.com
  cafe.naver.com paypal.me paypal.com/paypalme revolut.me buy.stripe.com venmo.com/u gofundme.com/f
  linktr.ee bio.link bio.site beacons.ai taplink.cc heylink.me lnk.bio solo.to campsite.bio msha.ke linkin.bio
  flow.page about.me hopp.bio
`);

/** Networks where most addresses are a member's page. The network's own pages are named by `OWN_PAGES`. */
export const SOCIAL_HOSTS = wordSet(`
  facebook.com instagram.com x.com twitter.com tiktok.com youtube.com youtu.be linkedin.com github.com gitlab.com
  reddit.com vk.com medium.com pinterest.com twitch.tv threads.net snapchat.com
`);

export const OWN_PAGES = wordSet(`
  login login.php signin sign_in signup join logout account accounts settings security privacy legal terms tos help
  support about policies recover checkpoint password_reset password hacked psettings mypreferences notifications i
`);

export const SHORTENERS = wordSet(`
  bit.ly bitly.com bitly.ws bit.do j.mp tinyurl.com tiny.cc tiny.one t.co t.ly is.gd v.gd ow.ly buff.ly goo.gl goo.su
  cutt.ly cutt.us rb.gy rebrand.ly shorturl.at shorturl.asia short.gy short.io s.id u.to clck.ru vk.cc lnkd.in dlvr.it
  ift.tt trib.al adf.ly ouo.io bc.vc shorte.st soo.gd x.gd da.gd tny.im t2m.io bl.ink snip.ly surl.li urlz.fr urlr.me
  lc.cx 2no.co iplogger.org grabify.link qrco.de qr.codes q-r.to l.ead.me me-qr.com qr.net did.li ln.run shorter.me
  t.cn url.cn dwz.cn suo.im reurl.cc lihi.cc lihi1.com pse.is ppt.cc han.gl vo.la me2.do me2.kr url.kr buly.kr c11.kr
  abre.ai encurtador.com.br encr.pw l1nk.dev acesse.one n9.cl acortar.link kutt.it t1p.de ur0.cc 00m.in gg.gg
  page.link app.link onelink.me smarturl.it geni.us dub.sh tr.ee s.free.fr 1kx.in tinu.be snip.ink
`);

/** Mail services that swap each link for one of their own, to count clicks. */
export const CLICK_COUNTERS = wordSet(`
  sendgrid.net list-manage.com mailchi.mp mandrillapp.com awstrack.me rs6.net hubspotlinks.com exct.net exacttarget.com
  mjt.lu sendibt2.com sendibt3.com sendibm1.com sendibm3.com klclick.com klclick1.com createsend1.com cmail19.com
  cmail20.com pstmrk.it sparkpostmail.com mailgun.org mlsend.com convertkit-mail.com convertkit-mail2.com
  govdelivery.com narvar.com mimecast.com mimecastprotect.com
`);
