"""Questions and answers: one answer a line, plain sentences back, nothing redrawn."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeAlias, TypeVar

from game.core.values.cards import in_words
from game.core.values.errors import Ambiguous, Refusal
from game.core.values.typed import as_typed, tidy, without_courtesies

T = TypeVar("T")
Asides: TypeAlias = Mapping[str, Callable[[], Sequence[str]]]
"""Words such as `help` that get a reply and then the same question again."""


SYNONYMS = {
    **dict.fromkeys(("q", "bye", "goodbye", "leave casino", "leave the casino", "cash out"), "leave"),
    **dict.fromkeys(("rules", "commands"), "help"),
    **dict.fromkeys(("bal", "money"), "balance"),
    **dict.fromkeys(("advice", "advise", "coach"), "hint"),
    **dict.fromkeys(("back", "transfer table"), "transfer"),
    **dict.fromkeys(("hand", "cards", "look"), "repeat"),
}
"""Other words for an aside. They count only where the question itself has no use for them."""


class Leave(Exception):
    """The gambler is leaving, or the input has ended."""


def say(*lines: str) -> None:
    for line in lines:
        print(in_words(line), flush=True)


def leave() -> Sequence[str]:
    raise Leave


class Dialogue:
    def __init__(self, lines: Iterator[str], news: Callable[[], Sequence[str]] = lambda: ()) -> None:
        """`news` is told before each question."""
        self._lines, self._news = lines, news
        self.last_line = ""
        """The latest answer, as it was typed."""

    def pause(self) -> None:
        """Until Enter."""
        if next(self._lines, None) is None:
            raise Leave

    def ask(self, question: str, read: Callable[[str], T], asides: Asides, last_resorts: Asides | None = None) -> T:
        """Ask until `read` takes the tidied answer without a Refusal.

        `asides` come before `read`, and `last_resorts` after it.
        """
        while True:
            say(*self._news(), question)
            line = next(self._lines, None)
            if line is None:
                raise Leave
            self.last_line = line
            try:
                answer = tidy(line)
                aside = asides.get("help" if answer == "?" else answer)
                if aside is None:
                    try:
                        return read(answer)
                    except Refusal as refusal:
                        word = without_courtesies(answer)
                        aside = {**asides, **(last_resorts or {})}.get(SYNONYMS.get(word, word))
                        if aside is None or isinstance(refusal, Ambiguous):
                            raise
                say(*aside())
            except Refusal as refusal:
                say(as_typed(str(refusal), line))
