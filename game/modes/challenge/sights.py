"""What favours read in a round: whether one had a hand in it, and what one tells of it beforehand."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import cast

from game.core.values.shown import POCKET, Shown

_GOOD_HANDS = {21: "a blackjack", 20: "19 or 20", 19: "19 or 20", 11: "10 or 11", 10: "10 or 11"}
_FANS = ((5, 12, 18), (2, 9, 15), (5, 11, 18))
"""Where each of Ruby Seven's reels has one. A round cannot show that, as the favour has made them cherries."""
_FIRST_HALF = ("7", "2", "9", "4", "1")


def _numbers(shown: Shown, group: str) -> Sequence[Sequence[int]]:
    return cast(Sequence[Sequence[int]], shown[group])


def ball_in(*pockets: str) -> Callable[[Shown], bool]:
    return lambda shown: shown[POCKET][0] in pockets


def holds_an_ace(shown: Shown) -> bool:
    return any(str(card)[0] == "A" for name, cards in shown.items() if name != "dealer" for card in cards)


def first_cards(shown: Shown) -> str:
    ranks = [str(card)[0] for card in shown["hand1"]]
    total = sum(11 if rank == "A" else 10 if rank in "TJQK" else int(rank) for rank in ranks)
    return f"You will be dealt {_GOOD_HANDS.get(total, 'nothing special')}."


def pairs_to_come(shown: Shown) -> str:
    ranks = Counter(str(card)[0] for card in shown["dealt"])
    kind = {5: "no pair", 4: "one pair"}.get(len(ranks), "two pair, or better")
    return f"The next deal holds {kind}."


def half_of_the_wheel(shown: Shown) -> str:
    numbers = "7, 2, 9, 4 or 1" if shown[POCKET][0] in _FIRST_HALF else "8, 5, 10, 3, 6 or 0"
    return f"Ernest's eyebrow says {numbers}."


def outlived_a_seven(shown: Shown) -> bool:
    return any(sum(roll) == 7 for roll in _numbers(shown, "dice")[1:-1])


def just_rolled_a_seven(shown: Shown) -> bool:
    return sum(_numbers(shown, "dice")[-1]) == 7


def shows_a_six(shown: Shown) -> bool:
    return any(6 in roll for roll in _numbers(shown, "dice"))


def shows_a_pair(shown: Shown) -> bool:
    return any(str(cards[0])[0] == str(cards[1])[0] for cards in shown.values())


def players_start(shown: Shown) -> str:
    total = sum("A23456789".find(str(card)[0]) + 1 for card in shown["player"][:2]) % 10
    return f"Player's first two cards will make {'8 or 9' if total > 7 else '6 or 7' if total > 5 else '5 or less'}."


def stopped_on_a_fan(shown: Shown) -> bool:
    return any(stop in places for stop, places in zip(_numbers(shown, "stops")[0], _FANS, strict=True))
