"""The table in plain sentences: what a roll did, where things stand, and what each bet is."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from game.api import Bet, dollars, listed, percent, signed
from game.games.craps.edges import outlook
from game.games.craps.fate import OFF, OFF_ON_A_COME_OUT, Puck, Verdict, is_off, pay_of, point_of
from game.games.craps.hand import LATEST, Hand, Settled
from game.games.craps.spots import LINES, ODDS, heading, is_dont, parts, title
from game.games.craps.terms import POINTS, TOTALS, Roll, Terms


def ratio(pay: Fraction) -> str:
    return f"{pay.numerator} to {pay.denominator}"


def chips_text(chips: Bet, puck: Puck | None = None) -> str:
    """Given the puck, it says which bets are off."""
    off = {spot: " (off)" for spot in chips if puck and is_off(spot, puck)}
    return listed((f"{dollars(cents)} on {title(spot)}{off.get(spot, '')}" for spot, cents in chips.items()), "and")


def roll_line(hand: Hand) -> str:
    (first, second), total = hand.roll, sum(hand.roll)
    hard = ", the hard way" if first == second and total in POINTS else ""
    return f"The dice show {first} and {second}: {total}{hard}."


def settled_line(bet: Settled, total: int) -> str:
    name, verdict = heading(bet.spot), bet.fate.verdict
    verb = "{}" if parts(bet.spot)[0] in ODDS else "{}s"
    if verdict is Verdict.WINS:
        return f"{name} {verb.format('win')} {dollars(bet.net)}{', and stays up' if bet.stays_up else ''}."
    if verdict is Verdict.LOSES:
        return f"{name} {verb.format('lose')} {dollars(bet.stake)}."
    if verdict is Verdict.TRAVELS:
        return f"Your {dollars(bet.stake)} on {title(bet.spot)} travels to the {total}."
    return f"Your {dollars(bet.stake)} on {title(bet.spot)} is returned."


def puck_news(hand: Hand) -> str:
    """What the latest roll did to the point, if anything."""
    was, total = hand.puck_before, sum(hand.roll)
    if was.point and total == 7:
        return "The point survives that seven." if was.reprieves else "Seven out."
    return "The point is made." if was.point == total else ""


def puck_line(puck: Puck) -> str:
    return f"The point is {puck.point}." if puck.point else "The puck is off: the next roll is a come-out."


def table_lines(hand: Hand) -> list[str]:
    if not hand.chips:
        return ["There are no chips on the table."]
    return [puck_line(hand.puck), f"On the table: {chips_text(hand.chips, hand.puck)}."]


def describe(hand: Hand) -> Iterator[str]:
    if hand.just_rolled:
        yield f"{roll_line(hand)} {puck_news(hand)}".strip()
        yield from (settled_line(bet, sum(hand.roll)) for bet in hand.settled)
    elif hand.taken_down:
        yield f"You take down {chips_text(hand.taken_down)}."
    if not hand.finished:
        yield from table_lines(hand)
    elif hand.rolls > 1:
        totals = listed((str(sum(roll)) for roll in hand.latest_rolls(LATEST)), "and")
        yield f"The round took {hand.rolls:,} rolls{', ending' if hand.rolls > LATEST else ':'} {totals}."


class Prospect(NamedTuple):
    """What a total would do to the chips as they lie."""

    total: int
    net: int
    hard_net: int | None
    """If a pair would make a difference."""
    sets_a_point: bool
    """For a line bet of the gambler's."""


def _net_of(hand: Hand, roll: Roll, with_favours: Callable[[int], int]) -> int:
    """Favours work on the whole round, so they count in the roll that ends it."""
    if not (hand.terms.alley and hand.chips and (ended := hand.with_roll(roll)).finished):
        return hand.net_of(roll)
    whole = ended.payout - ended.staked
    return hand.net_of(roll) + with_favours(whole) - whole


def prospects(hand: Hand, with_favours: Callable[[int], int] = int) -> Iterator[Prospect]:
    waiting = any(spot in hand.chips and not point_of(spot, hand.puck) for spot in LINES)
    for total in TOTALS:
        low = max(1, total - 6)
        rolls = (low, total - low), (total // 2, total - total // 2)
        net, paired = (_net_of(hand, roll, with_favours) for roll in rolls)
        yield Prospect(total, net, None if paired == net else paired, waiting and total in POINTS)


def prospect_lines(hand: Hand) -> list[str]:
    if not hand.chips:
        return table_lines(hand)
    alike: dict[str, list[str]] = {}
    for total, net, hard_net, sets_a_point in prospects(hand):
        hard = "" if hard_net is None else f", or {signed(hard_net)} the hard way"
        result = f"{signed(net) if net else 'nothing'}{hard}{', and becomes your point' if sets_a_point else ''}"
        alike.setdefault(result, []).append(str(total))
    lead = f"What the next roll would win or lose{', before favours' if hand.terms.alley else ''}:"
    return [lead, *(f"{listed(each)}: {result}." for result, each in alike.items())]


def _by_point(terms: Terms, kind: str) -> str:
    return listed(dict.fromkeys(ratio(pay_of(terms, kind, point)) for point in POINTS))


def pay_text(terms: Terms, spot: str, puck: Puck = OFF) -> str:
    kind, number = parts(spot)[0], point_of(spot, puck)
    if kind in terms.one_roll:
        pays = terms.one_roll[kind]
        usual = min(pays.values())
        return "; ".join([ratio(usual), *(f"{ratio(pay)} on {total}" for total, pay in pays.items() if pay != usual)])
    if kind in ODDS and not number:
        return _by_point(terms, kind)
    if kind in ("buy", "lay"):
        gross, share = (terms.odds, "stake") if kind == "buy" else (terms.laid_odds, "win")
        less = f", less {percent(float(terms.commission), 0)} of the {share}" if terms.commission else ""
        return ratio(gross[number]) + less
    return ratio(pay_of(terms, kind, number))


def edge_text(terms: Terms, spot: str, puck: Puck = OFF) -> str:
    """Of a fresh bet, or of a line bet from the point that it has."""
    gain = outlook(terms, spot, puck).gain
    if not gain:
        return "No house edge"
    now = " from here" if parts(spot)[0] in LINES and point_of(spot, puck) else ""
    return f"{'Your' if gain > 0 else 'House'} edge {percent(float(abs(gain)), 2)}{now}"


def what_decides(terms: Terms, spot: str, puck: Puck = OFF) -> str:
    kind, number = parts(spot)[0], point_of(spot, puck)
    if kind in terms.one_roll:
        return f"Wins if the next roll is {listed(map(str, sorted(terms.one_roll[kind])))}, and loses on any other."
    if kind in LINES and not number:
        if is_dont(kind):
            return "Wins on 2 or 3, loses on 7 or 11, ties on 12. Any other number is its point: a 7 must come first."
        return "Wins on 7 or 11, loses on 2, 3 or 12. Any other number is its point, and must repeat before a 7."
    target = f"the {number}" if number else "the point"
    if kind == "hard":
        race = f"Wins if {number // 2} and {number // 2} comes before a 7 or any other {number}."
    elif kind == "lay" or is_dont(kind):
        race = f"Wins if a 7 comes before {target}."
    else:
        race = f"Wins if {target} comes before a 7."
    return f"{race} Off on a come-out roll." if kind in (*OFF_ON_A_COME_OUT, "come-odds") else race


def even_stakes(terms: Terms, spot: str, puck: Puck = OFF) -> str:
    """Which stakes are paid in whole dollars, as a real table wants; nothing if all are."""
    kind, number = parts(spot)[0], point_of(spot, puck)
    if kind in terms.one_roll or (kind in ODDS and not number):
        return ""
    unit = pay_of(terms, kind, number).denominator
    return f"Multiples of ${unit} pay whole dollars." if unit > 1 else ""
