"""Genuine account mails in many languages, rendered from the templates of django-allauth (MIT).

Public sets have almost none, and they are the genuine messages that read most like phishing.
"""

import random
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

import django
from django.conf import settings
from django.template.loader import render_to_string
from django.utils import translation

from messages.corpus import Row
from messages.workspace import SEED

LANGUAGES = ("ar", "de", "en", "es", "fr", "it", "ja", "ko", "nl", "pl", "pt-br", "pt-pt", "ru", "tr", "zh-hans")
SITES = ("Fernway", "Kobalt", "Maplebook", "Tandem Club", "Orbita", "Lumen", "Papyro", "Northgate")


def _start_django() -> None:
    settings.configure(
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "allauth", "allauth.account"],
        MIDDLEWARE=["allauth.account.middleware.AccountMiddleware"],
        TEMPLATES=[{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}],
        ACCOUNT_USER_DISPLAY=str,
    )
    django.setup()


def _invented_values(chance: random.Random, needs_code: bool) -> dict[str, object]:
    site = chance.choice(SITES)
    domain = site.lower().replace(" ", "") + chance.choice([".com", ".org", ".net"])
    link = f"https://{chance.choice(['', 'www.', 'id.'])}{domain}/accounts/confirm/{chance.getrandbits(96):x}/"
    return {
        "current_site": {"name": site, "domain": domain},
        "user": chance.choice(["alex", "sam", "maria"]),
        "code": str(chance.randrange(100_000, 1_000_000)) if needs_code else "",
        "provider": chance.choice(["Google", "GitHub", "Apple"]),
        "ip": f"198.51.100.{chance.randrange(255)}",
        "user_agent": chance.choice(["Firefox", "Safari", "Chrome"]),
        "timestamp": f"{chance.randrange(1, 29)}.05.2025 09:41",
        **dict.fromkeys(["activate_url", "password_reset_url", "signup_url"], link),
        **dict.fromkeys(["email", "from_email", "to_email", "deleted_email"], "alex@example.org"),
    }


def account_mails() -> Iterator[Row]:
    if not settings.configured:
        _start_django()
    chance = random.Random(SEED)
    templates = Path(str(files("allauth"))) / "templates"
    for path in sorted(templates.glob("*/email/*_subject.txt")):
        subject = path.relative_to(templates).as_posix()
        seen: set[str] = set()
        for language in sorted(LANGUAGES, key=lambda language: language != "en"):
            values = _invented_values(chance, "code" in subject)
            with translation.override(language):
                heading = render_to_string(subject, values).strip()
                body = render_to_string(subject.replace("_subject", "_message"), values).strip()
            # A mail that nobody has translated comes out in English again.
            if heading not in seen:
                seen.add(heading)
                # The greeting and the signature are the same in every mail.
                text = "\n\n".join([heading, *body.split("\n\n")[1:-1]])
                yield Row(text, "legit", "account_mails", language[:2], None, subject)
