"""The school's drill: which cards to hold, by the machine's list."""

from collections.abc import Mapping, Sequence
from functools import cache

from game.api import SUITS, Chance, Chosen, Drill, Fact, Question, Weight, card_sign
from game.games.video_poker.following import ruling
from game.games.video_poker.hold_lists import HOLD_LISTS
from game.games.video_poker.holds import MOVES, positions_of
from game.games.video_poker.paytables import PAY_TABLES
from game.games.video_poker.reports import list_notes
from game.games.video_poker.round import posed


@cache
def _lines(variant: str) -> dict[str, int]:
    """Each line's place, by an id that does not change when the list does."""
    return {f"{variant}:{line.text}": place for place, line in enumerate(HOLD_LISTS[variant].lines)}


class Holds(Drill):
    kind = "video-poker"
    title = "Video Poker"
    purpose = "Which cards to hold, on the close and costly hands."
    motto = "Hold?"
    cards = ("Ts", "Js", "Qs", "Qh")
    order = 50
    even = False

    def lesson(self, variant: str, chosen: Chosen) -> Sequence[str]:
        table, lines = PAY_TABLES[variant], HOLD_LISTS[variant].lines
        return (
            "The game: You are dealt five cards. Hold any of them, and the rest are replaced once. The final hand is "
            f"paid by the machine's glass, from {table.rows[-1].name.lower()} up to a royal flush.",
            "The hands: A straight is five ranks in a row, and a flush is five cards of one suit. A straight flush is "
            "both, and from 10 to ace it is a royal. A full house is three of one rank and two of another. "
            + (
                "Every 2 is wild, and stands for any card." if table.wild else "Jacks, queens, kings and aces are high."
            ),
            f"The list: Of the 32 ways to hold, one returns the most on average. A ranked list of {len(lines)} lines "
            "finds it: keep the first line that your cards offer. “Four to a flush” means four of its five cards.",
            "This drill: It deals the hands on which two holds are close and the wrong one costs most. After a slip "
            "you are shown the right hold, what each draws to, and the line that decides.",
        )

    def crib(self, variant: str, chosen: Chosen) -> Sequence[str]:
        return [line.text for line in HOLD_LISTS[variant].lines]

    def crib_note(self, variant: str) -> str:
        return " ".join(list_notes(variant)[:2])

    def facts(self, variant: str, chosen: Chosen) -> Mapping[str, Fact]:
        return {fact: Fact(f"“{fact.partition(':')[2]}”") for fact in _lines(variant)}

    def weights(self, variant: str, chosen: Chosen) -> Mapping[str, Weight]:
        from game.games.video_poker.dilemmas import dilemmas  # late, because it imports numpy

        return {fact: dilemmas(variant)[place].weight for fact, place in _lines(variant).items()}

    def ask(self, variant: str, chosen: Chosen, fact: str, chance: Chance) -> Question:
        from game.games.video_poker.dilemmas import dilemmas

        suits = dict(zip(SUITS, chance.shuffled(SUITS), strict=True))
        deal = chance.choice(dilemmas(variant)[_lines(variant)[fact]].deals)
        hand = chance.shuffled([card[0] + suits[card[1]] for card in deal])
        move = ruling(variant, hand).moves[0]
        data = {"hand": hand, "answer": [hand[place] for place in positions_of(move)]}
        text = f"You are dealt {' '.join(map(card_sign, hand))}. Which do you hold (such as 1 3 4, or none, or all)?"
        return Question(text, move, data, variant, posed(variant, hand), MOVES, prompt="Hold any cards, then draw.")
