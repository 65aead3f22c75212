"""Links of the kinds that the public sets lack, made from model-written patterns.

Without the genuine ones the model learns that every free host, sign-in page and click counter is a scam.
"""
# ruff: noqa: SIM905 (as list literals, these word tables would take a line a word)

import random
import re
import string
import unicodedata
from collections.abc import Sequence

from faker import Faker

LOCALES = """en_US en_IN en_GB en_NG en_PK en_KE es_ES es_MX pt_BR fr_FR de_DE it_IT nl_NL pl_PL tr_TR id_ID sv_SE
    ro_RO cs_CZ fi_FI hr_HR vi_VN en_TH uz_UZ en_IN en_PK""".split()
DEVELOPER_HOSTS = (
    ["vercel.app"] * 7
    + ["netlify.app"] * 6
    + ["github.io"] * 3
    + ["pages.dev"] * 2
    + "web.app web.app firebaseapp.com herokuapp.com onrender.com surge.sh fly.dev gitlab.io workers.dev".split()
)
BUILDER_HOSTS = """weebly.com wixsite.com wixsite.com webflow.io framer.website framer.app square.site carrd.co
    godaddysites.com myshopify.com gitbook.io notion.site squarespace.com sharepoint.com azurewebsites.net""".split()
PERSONAL_ENDINGS = "com com com com dev dev dev me me in io net tech site xyz co online space is-a.dev".split()
PERSONAL_NAMES = (
    ["{first}{last}"] * 8
    + ["{first}-{last}"] * 4
    + """{first} {initial}{last} {first}{last}{number} {first}{number} {last}{first} {first}-{craft} {first}{craft}
    {craft}-{first} {first}-{last}-{craft} {first}{last}-{craft} {first}{last[0]} its{first} {first}-{craft}-{tag}
    {craft}-{tag}-{number} {craft}-{first}-{last} {first}-{last[0]}{number} {first}{last}{number}""".split()
)
PERSONAL_PAGES = "portfolio my-portfolio personal-website about resume cv projects blog home index.html".split()
CRAFTS = "portfolio portfolio portfolio portfolio dev dev codes cv resume blog site design studio photography".split()
TAGS = "one two three five six seven nine ten alpha beta gamma delta theta sigma blue green amber jade ruby".split()

SERVICE_SUBDOMAINS = """login account accounts secure auth sso id my app portal members online signin support help shop
    pay billing booking track mail webmail mein mon mi espace-client kunden banking dashboard profile""".split()
SERVICE_PAGES = """login signin sign-in users/sign_in account account/login account/settings account/security my-account
    myaccount/profile settings settings/password settings/account profile/edit user/edit password/reset forgot-password
    auth/login login.aspx login.php index.php?action=profile customer/account/login account/delete preferences contact
    privacy dashboard billing verify-email?token={hex} reset-password/{hex} unsubscribe?id={hex} orders/{digits}
    track/{digits} tracking?number={digits} invoice/{code} pay/{code} appointments/{code} survey/{code} anmelden
    connexion mon-compte mi-cuenta minha-conta mein-konto mypage member/login help hc/en-us/articles/{digits}
    oauth2/authorize?client_id={hex}&response_type=code app offers stop r/{code} s/{code} {code}""".split()
BLOG_HOSTS = ["blogspot.com", "blogspot.com", "wordpress.com"]
SECTIONS = """noticia noticias politica economia deportes actualites societe nachrichten artikel notizie cronaca berita
    haber novosti wiadomosci produto producto produit en es fr de pt it ru ar ja ko zh hi""".split()
MAIL_SUBDOMAINS = (
    "click links link email e em go t l m trk info news click.email click.e links.mail url{number}".split()
)
MAIL_PAGES = "?qs={hex}{hex} ls/click?upn={code}{hex} c/{code}{code} r/?id={hex} f/a/{code}/{hex} {code}".split()


def _plain(name: str) -> str:
    return re.sub("[^a-z]", "", unicodedata.normalize("NFKD", name).lower())


def _fill(pattern: str, rng: random.Random) -> str:
    return pattern.format(
        hex=f"{rng.getrandbits(128):032x}",
        code="".join(rng.choices(string.ascii_letters + string.digits, k=rng.randint(5, 10))),
        digits=rng.randrange(10**5, 10**12),
        number=rng.randrange(1000, 9999),
    )


def personal_sites(count: int, rng: random.Random) -> list[tuple[str, int]]:
    """Links with the number of the locale that gave the name, so that validation can leave locales out."""
    sites = []
    for locale in LOCALES:
        fake = Faker(locale)
        fake.seed_instance(rng.getrandbits(32))
        for _ in range(count // len(LOCALES)):
            first, last = _plain(fake.first_name()), _plain(fake.last_name())
            if not first or not last:
                continue
            words = {
                "craft": rng.choice(CRAFTS),
                "tag": rng.choice(TAGS),
                "number": rng.randrange(10 ** rng.randint(1, 4)),
            }
            name = rng.choice(PERSONAL_NAMES).format(first=first, last=last, initial=first[0], **words)
            ending = rng.choice(DEVELOPER_HOSTS if rng.random() < 0.65 else PERSONAL_ENDINGS)
            page = rng.choice(PERSONAL_PAGES) if rng.random() < (0.4 if ending == "github.io" else 0.05) else ""
            sites.append((f"{name}.{ending}/{page}", LOCALES.index(locale)))
    return sites


def on_free_host(name: str, rng: random.Random) -> str:
    return f"{name}.{rng.choice(DEVELOPER_HOSTS if rng.random() < 0.6 else BUILDER_HOSTS)}"


def service_page(domain: str, rng: random.Random) -> str:
    """A sign-in, account or click-counting address on a genuine domain."""
    subdomains: Sequence[str] = [*SERVICE_SUBDOMAINS, *["www"] * len(SERVICE_SUBDOMAINS)]
    pages: Sequence[str] = [*SERVICE_PAGES, *[""] * 10]
    if rng.random() < 0.2:
        subdomains, pages = MAIL_SUBDOMAINS, MAIL_PAGES
    return _fill(f"{rng.choice(subdomains)}.{domain}/{rng.choice(pages)}", rng)


def article(host: str, title: str, rng: random.Random) -> str:
    """A news or blog page. The public sets have few whose words are not English."""
    slug = "-".join(filter(None, map(_plain, title.split())))
    dated = f"{rng.randint(2010, 2026)}/{rng.randint(1, 12):02}/{slug}"
    if rng.random() < 0.3:
        return f"{host.split('.')[0]}.{rng.choice(BLOG_HOSTS)}/{rng.choice(['', f'{dated}.html'])}"
    return f"{host}/{rng.choice([dated, f'{rng.choice(SECTIONS)}/{slug}', f'{rng.choice(SECTIONS)}/{dated}'])}"


def random_name(rng: random.Random) -> str:
    alphabet = rng.choice([string.ascii_lowercase] * 4 + [string.ascii_lowercase + string.digits, "asdfghjkwertyuxcv"])
    return "".join(rng.choices(alphabet, k=rng.randint(4, 14)))
