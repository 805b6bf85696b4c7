"""Reading what people type: untidy spacing, letter case, `$10`, `10.00`, `1,000`, `07`."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from game.core.values.errors import Ambiguous, Refusal

LONGEST_LINE = 4000
LONGEST_QUOTE = 40
MOST_DIGITS = 12

T = TypeVar("T")

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f"))
_DASHES = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-")
_FULL_WIDTH = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
# Not NFKC, which would read "²" as 2.
_PLAIN: dict[int, str | None] = {**_INVISIBLE, **_DASHES, **_FULL_WIDTH}
# Nobody marks thousands after a nought: "0,100" has a decimal comma.
_NUMBER = re.compile(r"\+?((?!0+,)\d{1,3}(?:,\d{3})+|\d*)(?:\.(\d*))?")
_COURTESIES = re.compile(
    r"^(?:(?:please|ok|okay|i(?:['’]?ll| will| want to|['’]d like to)?|let['’]?s),? )+"
    r"|(?:,? (?:please|thanks|thank you|me))*[.!]*$"
)
_NO_AMOUNT = {
    r"\d+": "is too large. Give dollars, such as 10 or 1,000",
    r"\d+(,\d+)+": "is unclear as an amount. A comma marks thousands, as in 1,000, and a point marks cents",
    r"\d+(\.\d{3})+(,\d+)?": "is not an amount: a point marks cents, and a comma marks thousands, as in 1,000",
    r"\d+( \d{3})+": "has a space in it. Write an amount in one piece, as in 1000 or 1,000",
    r".*": "is not an amount. Give dollars, such as 10 or 1,000",
}
_PUNCTUATION = str.maketrans("", "", ":'’,/")


def tidy(text: str) -> str:
    """Lower case, single spaces, no accents and no invisible characters."""
    if len(text) > LONGEST_LINE:
        raise Refusal(f"That is too long: an answer has at most {LONGEST_LINE:,} characters.")
    letters = unicodedata.normalize("NFD", text.translate(_PLAIN).casefold())
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())


@lru_cache(maxsize=2048)
def name_key(text: str) -> str:
    """What two spellings of one name share: `Jeu Zéro` and `jeu-zero` give the same key."""
    return re.sub(r"[\s_-]+", "", tidy(text))


def without_courtesies(answer: str) -> str:
    """A tidy answer without the words that only make it polite.

    >>> [without_courtesies(answer) for answer in ("i'll stand, thanks.", "hit me!", "i")]
    ['stand', 'hit', 'i']
    """
    return _COURTESIES.sub("", answer).strip() or answer


def find_name(text: str, names: Iterable[str]) -> str | None:
    """The name that the text spells, whatever its case, spacing and punctuation.

    >>> [find_name(text, ("place:6", "dont-pass", "17")) for text in ("Place 6", "don't pass", "1 7")]
    ['place:6', 'dont-pass', None]
    """
    known, answer = tuple(names), tidy(text)
    if text in known:
        return text
    if answer.startswith("-"):  # "-1" is not the spot "1"
        return None
    key = name_key(answer)
    alike = [name for name in known if name_key(name) == key]
    if not any(map(str.isalpha, key)):  # a gap between bare numbers is never closed
        return next((name for name in alike if answer.isdecimal() or _words(name) == _words(answer)), None)
    if alike:
        return alike[0]
    alike = [name for name in known if name_key(name).translate(_PUNCTUATION) == key.translate(_PUNCTUATION)]
    return alike[0] if len(alike) == 1 else None


def find_choice(text: str, choices: Mapping[str, T]) -> T | None:
    """From a menu, where a name's first or last words will do. Several names may stand for one choice.

    >>> [find_choice(text, {"Money Wheel": 3, "Deuces Wild": 4}) for text in ("the wheel", "deuces", "mon")]
    [3, 4, None]
    """
    answer = without_courtesies(tidy(text)).removeprefix("the ")
    if name := find_name(text, choices) or find_name(answer, choices):
        return choices[name]
    if not re.match(r"[^\W\d]{3}", answer):
        return None
    words = _words(answer)
    begun = {
        choices[name]: name for name in choices if words in (_words(name)[: len(words)], _words(name)[-len(words) :])
    }
    if len(begun) > 1:
        raise Ambiguous(f"{quoted(text)} could be {listed(begun.values())}.")
    return next(iter(begun), None)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", tidy(text))


def quoted(text: str) -> str:
    """The gambler's own words, short and printable, for a message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text.strip()[: LONGEST_QUOTE + 1])
    return f'"{shown}"' if len(shown) <= LONGEST_QUOTE else f'"{shown[: LONGEST_QUOTE - 3]}..."'


def as_typed(message: str, line: str) -> str:
    """Readers are given a tidied line. This puts the gambler's own spelling back into what a message quotes.

    >>> as_typed('"zero spiel" is not a spot.', "Zéro  Spiel 5")
    '"Zéro  Spiel" is not a spot.'
    >>> as_typed('"cafe" is not a spot.', "Cafe\N{COMBINING ACUTE ACCENT} 5")
    '"Café" is not a spot.'
    """
    line = unicodedata.normalize("NFC", line[:LONGEST_LINE])  # or an accent after the last letter is cut off
    places = [(place, plain) for place, letter in enumerate(line) for plain in tidy(letter)]
    squeezed = "".join(plain for _, plain in places)

    def respelled(quote: re.Match[str]) -> str:
        words = quote[1].replace(" ", "")
        start = squeezed.find(words)
        if not words or start < 0:
            return quote[0]
        return quoted(line[places[start][0] : places[start + len(words) - 1][0] + 1])

    return re.sub(r'"([^"]+)"', respelled, message, count=1)


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the rest alone, so that `hold A♠` keeps its ace."""
    return text[:1].upper() + text[1:]


def listed(words: Iterable[str], joint: str = "or") -> str:
    *first, last = [*words] or ["nothing"]
    return f"{', '.join(first)} {joint} {last}" if first else last


def _hundredths(text: str) -> int | None:
    match = _NUMBER.fullmatch(text)
    if not match or not (match[1] or match[2]):
        return None
    whole, fraction = match[1].replace(",", ""), match[2] or ""
    # Three places could as well be a thousands mark: "1.000".
    if len(whole) > MOST_DIGITS or len(fraction) > 2:
        return None
    return int(whole or "0") * 100 + int(fraction.ljust(2, "0"))


def whole_number(text: str) -> int | None:
    """The whole number, zero or more, that the text plainly means; otherwise None."""
    hundredths = _hundredths(tidy(text))
    return hundredths // 100 if hundredths is not None and hundredths % 100 == 0 else None


def read_dollars(text: str) -> int:
    """A positive amount, in cents."""
    bare = re.sub(r"^\$ ?| ?(\$|dollars?|bucks?)$", "", tidy(text))
    if re.match(r"- ?\$? ?[\d.]", bare):
        raise Refusal(f"{quoted(text)} is negative. An amount is more than $0.")
    cents = _hundredths(bare)
    if cents is None:
        cause = next(cause for shape, cause in _NO_AMOUNT.items() if re.fullmatch(shape, bare))
        raise Refusal(f"{quoted(text)} {cause}.")
    if cents == 0:
        raise Refusal(f"{quoted(text)} stakes nothing. An amount is more than $0.")
    return cents
