"""One pass-line hand, explained a step at a time from what is really on the table."""

from typing import NamedTuple

from game.api import DOLLAR, dollars, percent
from game.games.craps.edges import outlook
from game.games.craps.fate import Verdict
from game.games.craps.hand import Hand
from game.games.craps.words import edge_text, pay_text

STEPS = 4


class Page(NamedTuple):
    step: int
    title: str
    text: str
    shows: str = ""
    """The spot that it speaks of."""


def page_for(hand: Hand, *, typed: bool = False) -> Page:
    """The last step comes once a point has been won or lost."""
    decided = next((bet for bet in hand.settled if bet.spot == "pass" and hand.just_rolled), None)
    point, terms = hand.puck.point, hand.terms
    if decided:
        total, won = sum(hand.roll), decided.fate.verdict is Verdict.WINS
        result = f"the pass line {'wins' if won else 'loses'} {dollars(abs(decided.net))}"
        if hand.puck_before.point:
            first = f"The {total} came before {'a 7' if won else f'the {hand.puck_before.point}'}"
            if behind := next((bet for bet in hand.settled if bet.spot == "pass-odds"), None):
                result += f", and your odds {dollars(abs(behind.net))}"
            rest = "That is the whole game, and every other bet is an extra."
            return Page(STEPS, "Point made" if won else "Seven out", f"{first}, so {result}. {rest}")
        rest = "Most come-outs set a point instead. The lesson goes on with your next pass-line bet."
        return Page(2, "A natural" if won else "Craps", f"On {total}, {result} at once. {rest}", "pass")
    if "pass" not in hand.chips:
        if point:
            return Page(1, "The pass line", f"It is closed until the {point} or a 7 is rolled.")
        bet = f'Type "pass {hand.least("pass") // DOLLAR}".'
        how = bet if typed else "Click the pass line, along the near edge, or press 1."
        return Page(1, "The pass line", f"Craps looks busy, but one bet is all that you need. {how}", "pass")
    if not point:
        text = "Now roll. A 7 or an 11 wins, and 2, 3 or 12 loses. Any other number becomes the point."
        return Page(2, "The come-out roll", text)
    chance = percent(float(outlook(terms, "pass", hand.puck).wins), 0)
    race = f"Roll until a {point} wins or a 7 loses: your chance is {chance}.".replace("a 8", "an 8")
    if terms.alley or "pass-odds" in hand.chips or hand.puck_before.point:
        return Page(3, f"The point is {point}", f"{race} No other total counts, and the pass line bet must stay.")
    pay, edge = pay_text(terms, "pass-odds", hand.puck), edge_text(terms, "pass-odds", hand.puck)
    odds = f"You may add a second bet on that, called odds. It pays {pay}. {edge}."
    return Page(3, f"The point is {point}", f"{race} {odds}", "pass-odds")
