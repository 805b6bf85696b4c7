"""The stickman's call of a roll, and what was notable in it."""

from collections.abc import Iterator

from game.api import Event, number_name
from game.games.craps.fate import CRAPS, Verdict
from game.games.craps.hand import Hand
from game.games.craps.spots import HARDWAYS, ODDS, parts
from game.games.craps.terms import POINTS

LONG_HANDS = (20, 40)
"""Rolls without a seven-out."""
_SEVEN_OUT, _YO, _CRAPS, _MADE, _NATURAL = "Seven out.", "Yo, eleven.", "Craps.", "The point is made.", "A natural."


def _named(total: int) -> str:
    return f"{number_name(total).capitalize()}."


CALLS = (
    *(_named(total) for total in (*POINTS, *CRAPS, 7)),
    *(f"Hard {number_name(total)}." for total in HARDWAYS),
    *(f"The point is {number_name(total)}." for total in POINTS),
    *(_SEVEN_OUT, _YO, _CRAPS, _MADE, _NATURAL),
)
"""Every call is made of these sentences."""


def call_of(hand: Hand) -> str:
    (first, second), total, was = hand.roll, sum(hand.roll), hand.puck_before
    if total in CRAPS:
        return f"{_named(total)} {_CRAPS}"
    if total == 11:
        return _YO
    if total == 7:
        return f"{_named(7)} {_NATURAL}" if not was.point else _named(7) if was.reprieves else _SEVEN_OUT
    if hand.puck.point and not was.point:
        return f"The point is {number_name(total)}."
    number = f"Hard {number_name(total)}." if first == second else _named(total)
    return f"{number} {_MADE}" if total == was.point else number


def _sights(hand: Hand) -> Iterator[str]:
    """Nothing glad is said of a roll that lost money, however one bet did."""
    total, point, net = sum(hand.roll), hand.puck_before.point, hand.roll_net
    won = {parts(bet.spot)[0] for bet in hand.settled if bet.fate.verdict is Verdict.WINS and net > 0}
    fates = {(parts(bet.spot)[0], bet.fate.verdict) for bet in hand.settled}
    if hand.run in LONG_HANDS:
        yield "long-hand"
    if "pass" in won and point and hand.points_made == 3:
        yield "three-points"
    if "pass" in won and point and hand.roll[0] == hand.roll[1]:
        yield "hard-point"
    if won & {"two", "twelve"}:
        yield "long-shot"
    if "hard" in won:
        yield "hardway"
    if won & set(ODDS):
        yield "odds-paid"
    if "pass" in won:
        yield "point-made" if point else "natural"
    if won & {"dont-pass", "dont-come", "lay"} and total == 7:
        yield "dont-wins"
    if won & {"place", "buy"}:
        yield "stays-up"
    if ("come-odds", Verdict.RETURNED) in fates:
        yield "odds-returned"
    if fates & {("dont-pass", Verdict.RETURNED), ("dont-come", Verdict.RETURNED)}:
        yield "bar-twelve"
    if ("pass", Verdict.LOSES) in fates and net < 0:
        yield "seven-out" if point else "craps"
    if ("come", Verdict.TRAVELS) in fates:
        yield "come-travels"
    if hand.puck.point and not point and not hand.terms.alley:  # there no other bet opens, and the dice roll on
        yield "point-set"


def step_events(hand: Hand) -> list[Event]:
    if not hand.just_rolled:
        return []
    facts = {"number": number_name(sum(hand.roll)), "count": number_name(min(hand.run, LONG_HANDS[-1]))}
    return [*(Event(f"craps.{sight}", facts) for sight in _sights(hand)), Event("craps.roll", facts, call_of(hand))]
