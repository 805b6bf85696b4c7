"""Held cards as a player sees them: what they match, and what they draw to."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.api import RANK_NAMES, RANKS, number_name
from game.games.video_poker.paytables import PayTable
from game.games.video_poker.ranking import HAND_SIZE, Kind, naturals_of, shape_kind, shape_of

HIGH = "JQKA"
_STRAIGHTS = [frozenset(("A" + RANKS)[low : low + HAND_SIZE]) for low in range(10)]
_MADE = {Kind.STRAIGHT, Kind.FLUSH, Kind.FULL_HOUSE, Kind.STRAIGHT_FLUSH, Kind.FIVE_OF_A_KIND, Kind.WILD_ROYAL}


class Shape(NamedTuple):
    size: int
    wilds: int
    ranks: str
    """Of the natural cards, from the lowest up."""
    suited: bool
    sets: tuple[int, ...]
    """How many there are of each natural rank, the most first."""
    straights: int
    """How many different straights could hold them all."""
    kind: Kind | None
    """What they make, if they are five."""

    @property
    def highs(self) -> int:
        return sum(rank in HIGH for rank in self.ranks)

    @property
    def gaps(self) -> int:
        """Each straight that they cannot make, of those that as many cards in a row could, is one gap."""
        return HAND_SIZE + 1 - len(self.ranks) - self.straights

    @property
    def to_a_straight_flush(self) -> bool:
        return self.suited and self.straights > 0

    @property
    def to_a_royal(self) -> bool:
        return self.to_a_straight_flush and set(self.ranks) <= _STRAIGHTS[-1]


@lru_cache(maxsize=4096)
def shape_for(ranks: str, suited: bool, wild: bool) -> Shape:
    naturals = "".join(sorted(naturals_of(ranks, wild), key=RANKS.index))
    sets = tuple(sorted(Counter(naturals).values(), reverse=True))
    distinct = len(sets) == len(naturals)
    straights = sum(straight.issuperset(naturals) for straight in _STRAIGHTS) * distinct
    kind = shape_kind(ranks, suited and distinct, wild) if len(ranks) == HAND_SIZE else None
    return Shape(len(ranks), len(ranks) - len(naturals), naturals, suited and distinct, sets, straights, kind)


def shape_held(cards: Iterable[str], wild: bool) -> Shape:
    return shape_for(*shape_of(cards, wild), wild)


def hold_name(table: PayTable, cards: tuple[str, ...]) -> str:
    """What a player would call these held cards."""
    shape = shape_held(cards, table.wild)
    if shape.kind in _MADE or shape.kind is Kind.ROYAL:
        return f"the made {table.hand_name(cards).lower()}"
    if not shape.ranks:
        return ("nothing", "the deuce", "two deuces", "three deuces", "four deuces")[shape.wilds]
    if shape.sets[0] == 1 and 1 < shape.size < HAND_SIZE and (draw := _draw_name(shape)):
        return draw
    groups = [(times, rank) for rank, times in Counter(shape.ranks).most_common() if times > 1]
    if shape.wilds:
        groups.append((shape.wilds, ""))
    parts = [_some(times, rank) for times, rank in groups]
    if not parts:
        return _loose_name(shape)
    kickers = shape.sets.count(1)
    return " and ".join(parts) + ("", " with a kicker", f" with {number_name(kickers)} kickers")[min(kickers, 2)]


def _rank_word(rank: str) -> str:
    name = RANK_NAMES[rank]
    return number_name(int(name)) if name.isdecimal() else name


def _some(times: int, rank: str) -> str:
    name = _rank_word(rank) if rank else "deuce"
    plural = f"{name}{'es' if name == 'six' else 's'}"
    return f"a {name}" if times == 1 else f"a pair of {plural}" if times == 2 else f"{number_name(times)} {plural}"


def _draw_name(shape: Shape) -> str:
    many = number_name(shape.size)
    if shape.to_a_royal and len(shape.ranks) > 1:
        return f"{many} to a royal"
    if shape.suited and len(shape.ranks) > 1:
        return f"{many} to a {'straight flush' if shape.straights and shape.size > 2 else 'flush'}"
    if shape.size == 4 and shape.straights and len(shape.ranks) > 1:
        return f"four to an {'inside' if shape.straights == 1 else 'open'} straight"
    return ""


def _loose_name(shape: Shape) -> str:
    if shape.size == 1:
        return f"the lone {_rank_word(shape.ranks)}"
    if shape.highs == shape.size:
        return f"{number_name(shape.size)} high cards"
    return "three to a straight" if shape.size == 3 and shape.straights else f"{number_name(shape.size)} odd cards"
