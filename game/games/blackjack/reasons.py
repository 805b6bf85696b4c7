"""Why one move beats another, in a sentence built from the cards that have not been seen."""

import numpy as np

from game.api import Advice, Ruling, dollars, percent
from game.games.blackjack.analysis.dealer import chance_of_no_natural, stand_payouts
from game.games.blackjack.analysis.draws import ALL_PIPS, Floats, Ints, best_totals
from game.games.blackjack.coach import shoe_to_draw_from
from game.games.blackjack.counting import round_count
from game.games.blackjack.rule_set import USUAL_WINS
from game.games.blackjack.rules import INSURANCE_MOVES, Round
from game.games.blackjack.rulings import BY_THE_COUNT, card_words
from game.games.blackjack.scoring import ACE, PIPS

_DOING = {
    "hit": "hitting",
    "stand": "standing",
    "double": "doubling",
    "split": "splitting",
    "surrender": "surrendering",
}
_DEALERS_TOTALS = np.arange(16, 22)
"""Any total up to the first of these wins only when the dealer busts."""


def reason(round: Round, advice: Advice, right: str, other: str, ruling: Ruling | None) -> str:
    shoe = shoe_to_draw_from(round)
    if round.moves == INSURANCE_MOVES:
        tens = percent(shoe[9] / shoe.sum(), 1)
        why = (
            f"Insurance needs a third of the unseen cards to be tens, and {tens} are: "
            f"it {_worth(advice, 'insure')} on average."
        )
    else:
        worths = " and ".join(f"{_DOING[move]} {_worth(advice, move)}" for move in (right, other))
        why = f"{_facts(round, shoe, (right, other))}: on average, {worths}."
    if ruling and ruling.source == BY_THE_COUNT:
        rule = ruling.rule.partition(": ")[2]
        count = round_count(round)
        why = f"The rule is to {rule}, and it is {count.true_text.removesuffix('.0') if count.true else 0}. {why}"
    return why


def _worth(advice: Advice, move: str) -> str:
    cents = round(advice.values[move])
    about = "about " if move in advice.approximate else ""
    return f"{'earns' if cents > 0 else 'loses'} {about}{dollars(abs(cents))}" if cents else "breaks even"


def _facts(round: Round, shoe: Ints, moves: tuple[str, str]) -> str:
    """The two figures that bear most on the choice between these moves."""
    hand = round.hands[round.active]
    pips = [PIPS[card] for card in round.faces(hand.cards)]
    name = f"{'soft' if hand.soft else 'hard'} {hand.total}"
    bust, *endings = dealers_chances(round, shoe)
    dealer = f"The dealer busts from {card_words(round.deal.up)} {percent(bust, 0)} of the time"
    totals, chances = best_totals(sum(pips) + ALL_PIPS, (ALL_PIPS == ACE) | (ACE in pips)), next_card(round, shoe)
    if "split" in moves:
        made = chances[best_totals(pips[0] + ALL_PIPS, (ALL_PIPS == ACE) | (pips[0] == ACE)) >= 17].sum()
        reach = f"reaches 17 with one card {percent(made, 0)} of the time" if made else "needs two more to reach 17"
        return f"{dealer}, and each hand of a split starts from {card_words(pips[0])} and {reach}"
    if "double" in moves and (hand.soft or hand.total <= 11):
        made = chances[totals >= 17].sum()
        reach = f"makes 17 or more {percent(made, 0)} of the time" if made else "cannot make 17"
        return f"{dealer}, and a double's one card on {name} {reach}"
    if hand.total >= 17 and hand.soft:
        wins, better = bust + sum(endings[: hand.total - 17]), chances[totals > hand.total].sum()
        return (
            f"Against {card_words(round.deal.up)}, {name} wins {percent(wins, 0)} of the time as it stands, "
            f"and a card, which cannot bust it, raises it {percent(better, 0)} of the time"
        )
    if risk := chances[totals > 21].sum():
        return f"{dealer}, and {name} busts on {percent(risk, 0)} of next cards"
    return f"{dealer}, and no card can bust {name}"


def dealers_chances(round: Round, shoe: Ints) -> list[float]:
    """Of a bust, then of each total from 17 to 21, given no natural."""
    nothing, up = np.zeros((len(_DEALERS_TOTALS), len(shoe)), np.int64), round.deal.up
    pays = stand_payouts(
        round.rules._replace(wins=USUAL_WINS), up, shoe, nothing, _DEALERS_TOTALS
    ) / chance_of_no_natural(up, shoe)
    chances = [max(0.0, float(pays[0]) / 2)]
    for pay in pays[1:]:  # a total is paid twice for each ending that it beats, and once for its tie
        chances.append(max(0.0, float(pay) - 2 * sum(chances)))
    return chances


def next_card(round: Round, shoe: Ints) -> Floats:
    """The chance of each card, given that the hole card makes no natural."""
    holes = shoe * (ALL_PIPS + round.deal.up != 11 if round.deal.up in (ACE, 10) else 1)
    chances: Floats = (shoe - holes / max(1, holes.sum())) / max(1, shoe.sum() - 1)
    return chances
