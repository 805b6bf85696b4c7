"""The plays that change with the count, asked on both sides of each index."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import permutations
from math import prod

from game.api import POSED_BET, Chance, Chosen, Dial, Drill, Fact, Index, Question, Weight, number_text
from game.games.blackjack.drills.hands import hand_question, place_name
from game.games.blackjack.posing import posed
from game.games.blackjack.rule_set import RuleSet, rules_for
from game.games.blackjack.rulings import indices_in_play
from game.games.blackjack.scoring import PIPS

_DISTANCES = (0, 0, 0, 1, 1, 2, 3)
"""From the edge of an index. Most questions are at the very edge, where the learning is."""
_USUAL_DISTANCE = 1
_MOST_DEALS = 12
_LEAST_COST = 0.002 * POSED_BET


@lru_cache(maxsize=2)
def _sides(rules: RuleSet) -> dict[str, tuple[Index, bool]]:
    """Each index, with whether it is the side at or above it."""
    return {
        f"{index.hand}:{index.dealer}:{index.at_or_above}:{index.index}:{'above' if above else 'below'}": (index, above)
        for index in indices_in_play(rules)
        for above in (True, False)
    }


def _in_short(index: Index) -> str:
    return f"{index.hand[4:].replace('T', '10,10')} v {index.dealer.replace('T', '10')}"


def _count(index: Index, above: bool, distance: int) -> int:
    return index.index + distance if above else index.index - 1 - distance


@lru_cache(maxsize=2)
def _weights(rules: RuleSet) -> dict[str, Weight]:
    """The cost is that of the other side's move a little way from the index, and the chance that of the deal."""
    from game.games.blackjack.coach import advise

    def share(rank: str) -> float:
        return (4 if rank == "T" else 1) / 13

    weights = {}
    for fact, (index, above) in _sides(rules).items():
        insuring, count = index.hand == "insurance", _count(index, above, _USUAL_DISTANCE)
        advice = advise(posed(rules, index.hands[0], index.dealer, count, insuring))
        assert advice is not None
        gap = (advice.values[index.at_or_above] - advice.values[index.below]) * (1 if above else -1)
        dealt = sum(len(set(permutations(hand))) * prod(map(share, hand)) for hand in index.hands)
        weights[fact] = Weight(max(_LEAST_COST, gap), (1 if insuring else dealt) * share(index.dealer) / 2)
    return weights


def _is_best_for_these_cards(question: Question) -> bool:
    """Near its index, insurance turns on the player's own cards. A pupil must not be marked wrong for a gain."""
    from game.games.blackjack.coach import advise

    advice = advise(question.round)
    return advice is not None and advice.values[question.answer] == max(advice.values.values())


class Deviations(Drill):
    kind = "deviations"
    title = "Deviations"
    purpose = "When the count overrules the chart."
    motto = "+3 and up"
    cards = ("Qs", "2h")
    order = 40
    dials = {"count": Dial("System", {"hi-lo": "Hi-Lo"}, why_no_other="Its indices are Hi-Lo's.")}

    def lesson(self, variant: str, chosen: Chosen) -> Sequence[str]:
        def line(*moves: str) -> str:
            indices = [index for index in indices_in_play(rules_for(variant)) if index.at_or_above in moves]
            return "; ".join(f"{_in_short(index)} at {number_text(index.index)}" for index in indices)

        lists = {move: line(move) for move in ("stand", "double", "split", "surrender")}
        insurance = next(index for index in indices_in_play(rules_for(variant)) if index.hand == "insurance")
        first = "Settle surrender first: the stands on 15 and 16 are for when you cannot surrender."
        source = "These are the Illustrious 18."
        return (
            "The idea: The chart is right for a fresh shoe. A high true count means extra 10s to come: hitting busts "
            "more often, the dealer busts more often, and doubles draw better. Learn Strategy and True Count first.",
            "An index: It is the true count from which a play changes. At the index or above, make the play below. "
            f"Under it, hit, or keep the 10s together. {first if lists['surrender'] else source}",
            f"Insure: At {number_text(insurance.index)}. It is a side bet that the dealer's ace hides a 10.",
            *(f"{move.capitalize()}: {plays}." for move, plays in lists.items() if plays),
        )

    def facts(self, variant: str, chosen: Chosen) -> Mapping[str, Fact]:
        facts = {}
        for fact, (index, above) in _sides(rules_for(variant)).items():
            place = index.hand if index.hand == "insurance" else place_name(index.hand, index.dealer)
            facts[fact] = Fact(f"{place} {'from' if above else 'below'} {number_text(index.index)}")
        return facts

    def weights(self, variant: str, chosen: Chosen) -> Mapping[str, Weight]:
        return _weights(rules_for(variant))

    def ask(self, variant: str, chosen: Chosen, fact: str, chance: Chance) -> Question:
        rules = rules_for(variant)
        index, above = _sides(rules)[fact]
        for _ in range(_MOST_DEALS):
            ranks = "".join(sorted(chance.choice(index.hands), key=lambda rank: PIPS[rank + "s"]))
            count = _count(index, above, chance.choice(_DISTANCES))
            question = hand_question(rules, ranks, index.dealer, chance, count, index.hand == "insurance")
            if index.hand != "insurance" or _is_best_for_these_cards(question):
                break
        return question
