"""Undoes the placeholders and damage by which a model could tell one source from another.

Case, punctuation and the digits themselves need nothing here: the engine's tokeniser drops them.
"""

import random
import re

LINK = " https://example.com/a "
PHONE = " 202 555 0143 "
ADDRESS = " someone@example.com "

SCRUBBED = {"spamhunter", "spamhunter_labelled", "super_sms_2023", "spamdam_val"}
CHINESE_PLACEHOLDERS = {
    "URL": [LINK],
    "CELLPHONE": [PHONE],
    "PHONE": [PHONE],
    "HOTLINE": ["95000"],
    "DIGIT": ["5", "20", "300", "1000"],
    "WECHAT": ["微信"],
    "BANK": [PHONE],
    "NAME": [""],
    "PLACE": [""],
}
# The lemmatiser left "your account have be block"; English readers of the model never see that.
LEMMAS = [
    (r"\bhave be\b", "has been"),
    (r"(?<!\bwill )(?<!\bto )(?<!\bmay )(?<!\bcan )(?<!\bmust )(?<!\bnot )(?<!\bwould )(?<!\bshould )\bbe\b", "is"),
    (r" (n't|'s|'ve|'re|'ll|'m)\b", r"\1"),
    (r"\bamp\b", "&"),
]
PARTICIPLE = re.compile(
    r"\b(been|is|be)( (?:\w+ly )?(?:block|suspend|lock|restrict|select|credit|debit|limit|add|detect|attempt|disable"
    r"|deactivate|approve|place|receive|expire|schedule|cancel|close|charge|process|deliver|update|activate))\b",
    re.IGNORECASE,
)
# A screenshot's reader also read the phone's clock.
SCREEN_CLOCK = re.compile(
    r"\b(?:(?:today|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day),? )?\d\d?:\d\d ?(?:[ap]m)?\b"
    r"|\btext message\b",
    re.IGNORECASE,
)


def _unscrub(text: str, source: str) -> str:
    text = re.sub(r"\bhttps? ?:? ?// ?\S+|\bhttp\w+|<url>", LINK, text)
    text = text.replace("<phone>", PHONE).replace("<email>", ADDRESS)
    text = re.sub(r"\bX+\b|X{2,}", lambda run: "5" * len(run[0]), SCREEN_CLOCK.sub(" ", text))
    if source != "spamdam_val":
        for pattern, inflected in LEMMAS:
            text = re.sub(pattern, inflected, text)
    return PARTICIPLE.sub(lambda verb: f"{verb[1]}{verb[2].removesuffix('e')}ed", text)


def undo_marks(text: str, source: str, chance: random.Random) -> str:
    text = re.sub(r"(?:<|&lt;) ?(?:#|DECIMAL|TIME) ?(?:>|&gt;)", "25", text)
    if source in SCRUBBED:
        return _unscrub(text, source)
    if source == "fbs_zh":
        return re.sub("|".join(CHINESE_PLACEHOLDERS), lambda name: chance.choice(CHINESE_PLACEHOLDERS[name[0]]), text)
    if source.startswith("nazario"):
        return re.sub(r"(?i)\S*@monkey\.org|monkey\.org|\bjose\b", lambda _: chance.choice([ADDRESS, "", ""]), text)
    if source == "enron_ham":
        return re.sub(r"(?i)\b(?:enron|ect|hou)\b", "", re.sub(r" ([.@']) (?=\w)", r"\1", text).replace(".", ". "))
    if source == "tg_spam_ru":
        return re.sub(r"(?<=[а-я.,!?])n+(?=[А-Яа-я])", "\n", text)
    return text
