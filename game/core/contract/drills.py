"""What a game gives the school: things to learn, and questions on them. The school schedules, marks and scores."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from game.core.contract.teaching import CHART
from game.core.values.chance import Chance

Chosen: TypeAlias = Mapping[str, str]
"""For each of a drill's dials, by name, the option that it stands at."""


class Dial(NamedTuple):
    """Something that the pupil sets."""

    title: str
    options: Mapping[str, str]
    """Id to title."""
    usual: str = ""
    """The default, if that is not the first."""
    why_no_other: str = ""


class Square(NamedTuple):
    """A fact's place on a chart, and what is printed there."""

    section: str
    row: str
    column: str
    code: str


class Fact(NamedTuple):
    """One thing to learn. Its id is saved, so rule sets that agree on it should give it one id."""

    name: str
    square: Square | None = None


class Weight(NamedTuple):
    cost: float = 1.0
    """Cents of a POSED_BET that one who does not know the fact gives up when it arises."""
    chance: float = 0.0
    """How often a hand at the table turns on it; 0 if that has no meaning."""


class Look(NamedTuple):
    """Cards that show for a moment."""

    cards: tuple[str, ...]
    round: Any = None
    """The finished round that they make, if any."""


class Question(NamedTuple):
    """With a `round` it asks for a move, which the game reads and the coach explains. Otherwise, for a number."""

    text: str
    answer: str
    data: Mapping[str, Any]
    """The fields of a worksheet's line. An `answer` among them takes the place of the one above."""
    variant: str
    round: Any = None
    moves: tuple[str, ...] = ()
    yardstick: str = CHART
    strict: bool = False
    """Only `answer` is right, though another move may be worth as much."""
    numbers: Sequence[float] = ()
    """Those to choose among with the mouse. Unless one has a fraction, an answer must be whole."""
    reason: str = ""
    """Why the number is what it is."""
    looks: tuple[Look, ...] = ()
    pace: float = 0.0
    """Seconds a card. With none, the pupil turns the looks against the clock."""
    prompt: str = ""
    """What the window asks, since its table shows the rest."""
    first: "Question | None" = None
    """A step to be asked before it."""


class Drill(ABC):
    kind: str
    """Permanent, because saves hold it."""
    title: str
    purpose: str
    """In a line."""
    motto: str
    """A few signs for the slate on its desk."""
    cards: tuple[str, ...] = ()
    """Those that lie on its desk."""
    order: int = 100
    dials: Mapping[str, Dial] = {}
    rush: Chosen = {}
    """Where the dials stand in a rush, so that scores can be compared."""
    even: bool = True
    """Whether a worksheet asks every fact equally often, or goes by their weights."""
    legend: Mapping[str, str] = {}
    """What the codes of its squares mean."""
    has_rules: bool = True
    """Whether the pupil chooses the variant. If not, each question brings its own."""
    from_the_tables: bool = False
    """Its facts are hands that cost the pupil money, so the school advises it first."""

    def game_for(self, chosen: Chosen) -> Any:
        """For a drill with a dial of games: the Game that it stands at. None means the one that offers the drill."""
        return None

    @abstractmethod
    def lesson(self, variant: str, chosen: Chosen) -> Sequence[str]:
        """One page for someone who has never played: paragraphs, each of which may begin `Heading: `."""

    def crib(self, variant: str, chosen: Chosen) -> Sequence[str]:
        """For a drill of a ranked list: the line that each fact stands for, in their order."""
        return ()

    @abstractmethod
    def facts(self, variant: str, chosen: Chosen) -> Mapping[str, Fact]:
        """By id. It must be quick."""

    def syllabus(self, variant: str, chosen: Chosen) -> Mapping[str, Fact]:
        """All that must be known before the drill is learnt."""
        return self.facts(variant, {**chosen, **self.rush})

    def weights(self, variant: str, chosen: Chosen) -> Mapping[str, Weight]:
        """By id. Without them all facts matter alike."""
        return {}

    def crib_note(self, variant: str) -> str:
        """How to read that list."""
        return ""

    @abstractmethod
    def ask(self, variant: str, chosen: Chosen, fact: str, chance: Chance) -> Question:
        """It must be quick, once `weights` has been called."""


def number_text(number: float) -> str:
    """As a count is written.

    >>> [number_text(number) for number in (3, 0, -2)]
    ['+3', '0', '-2']
    """
    return f"{number:+g}" if number else "0"
