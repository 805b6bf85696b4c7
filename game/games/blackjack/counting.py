"""What the gambler has seen of the shoe, and the ways of counting it. The table's own count is Hi-Lo."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.api import DECK, RANKS, Chance, CountCheck, CountSystem
from game.games.blackjack.rules import Round
from game.games.blackjack.scoring import PIPS
from game.games.blackjack.shoe import shoe_for, shoe_in_use, shoe_size

CHECK_ONE_ROUND_IN = 5
POSED_AT = "posed at true count "
"""How the seed of a position set up for study begins, if it is to be judged at a given count."""


def _system(title: str, *tags: int) -> CountSystem:
    """The tags run from the ace to the ten."""
    return CountSystem(title, {rank: tags[PIPS[rank + "s"] - 1] for rank in RANKS})


COUNTS = {
    "hi-lo": _system("Hi-Lo", -1, 1, 1, 1, 1, 1, 0, 0, 0, -1),
    "ko": _system("Knock-Out", -1, 1, 1, 1, 1, 1, 1, 0, 0, -1),
    "hi-opt-1": _system("Hi-Opt I", 0, 0, 1, 1, 1, 1, 0, 0, 0, -1),
    "omega-2": _system("Omega II", 0, 1, 1, 2, 2, 2, 1, 0, -1, -2),
    "zen": _system("Zen", -1, 1, 1, 2, 2, 2, 1, 0, 0, -2),
}
HI_LO = COUNTS["hi-lo"]


class Count(NamedTuple):
    running: int
    true: float
    """The running count for each deck not yet seen."""

    @property
    def true_text(self) -> str:
        """Rounded down, so that it never seems to have reached an index that it has not.

        >>> Count(9, 2.96).true_text, Count(-1, -0.01).true_text, Count(0, 0.0).true_text
        ('+2.9', '-0.1', '+0.0')
        """
        return f"{math.floor(round(10 * self.true, 9)) / 10:+.1f}"


def seen_cards(round: Round) -> tuple[str, ...]:
    """Every card that has been face up and is still out of the shoe. Earlier rounds all showed their hole card."""
    first, hole = round.start if round.ran_out else 0, round.dealer[1]
    if round.moves:
        return round.shoe[first:hole] + round.shoe[hole + 1 : round.position]
    return round.shoe[first : round.position]


def count_of(seen: Sequence[str], decks: int) -> Count:
    running = HI_LO.of(seen)
    return Count(running, running * len(DECK) / max(1, shoe_size(decks) - len(seen)))


def round_count(round: Round) -> Count:
    count = count_of(seen_cards(round), round.rules.decks)
    if round.deal.seed.startswith(POSED_AT):  # a single deck cannot reach every count
        return count._replace(true=int(round.deal.seed.removeprefix(POSED_AT)))
    return count


def carry_count(carry: Any, decks: int) -> Count:
    """The count that the next round begins with: 0 if the cut card is out."""
    in_use = shoe_in_use(carry, decks)
    return count_of(shoe_for(in_use[0], decks)[: in_use[1]] if in_use else (), decks)


def count_check(round: Round) -> CountCheck | None:
    """Not before a shuffle, when the count is of no more use."""
    if round.cut_card_is_out or Chance(f"check:{round.deal.seed}:{round.position}").below(CHECK_ONE_ROUND_IN):
        return None
    cards = round.shoe[round.start : round.position]
    count, added = round_count(round), HI_LO.of(cards)
    working = (
        f"The running count is {plus_or_minus(count.running)}: it was {plus_or_minus(count.running - added)} before "
        f"the last round, whose cards came to {plus_or_minus(added)}. With {round.cards_left / len(DECK):.1f} decks "
        f"left, the true count is {count.true_text}."
    )
    counted = tuple((card, HI_LO.of([card])) for card in cards)
    return CountCheck("What is the Hi-Lo running count, as the last round left it?", count.running, working, counted)


def plus_or_minus(count: int) -> str:
    return f"{count:+}" if count else "0"
