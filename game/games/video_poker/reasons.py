"""Why one hold beats another: what each is, what it draws to, and the line of the list that decides."""

from game.api import Advice, Ruling, dollars, percent
from game.games.video_poker.coach import Hold, ranked_holds
from game.games.video_poker.following import line_of
from game.games.video_poker.hold_lists import HOLD_LISTS
from game.games.video_poker.paytables import Row
from game.games.video_poker.ranking import Kind
from game.games.video_poker.round import PokerRound
from game.games.video_poker.shapes import hold_name

_WITHOUT_AN_ARTICLE = ("any", "two", "three", "four", "five", "jacks")


def reason(round: PokerRound, advice: Advice, right: str, other: str, ruling: Ruling | None) -> str:
    holds = {hold.move: hold for hold in ranked_holds(round.variant, round.dealt)}
    better, worse = (_prospects(round, holds[move], advice.values[move] + round.staked) for move in (right, other))
    why = f"Holding {better}; holding {worse}."
    return f"{why} {_rule(round, holds[right], holds[other])}" if ruling else why


def _prospects(round: PokerRound, hold: Hold, cents: float) -> str:
    """It draws to whichever better hand brings the most of its return, and to any straight flush in its name."""
    table, name = round.pay_table, hold_name(round.pay_table, hold.cards)
    endings = [(row.pay * chance, chance, row) for row, chance in zip(table.rows, hold.chances, strict=True) if chance]
    if not endings:
        return f"{name} cannot win"
    if len(endings) == 1 and endings[0][1] == 1:
        return f"{name} pays a sure {dollars(cents)}"
    if sum(hold.chances) > 1 - 1e-9:  # the least that it can end on is what it already is
        endings.pop()
    chief = max(endings, key=lambda ending: ending[0])
    kind = Kind.ROYAL if name.endswith("royal") else Kind.STRAIGHT_FLUSH if name.endswith("straight flush") else None
    aims = [_aim(row, chance) for _, chance, row in endings[::-1] if row is chief[2] or kind in row.kinds]
    return f"{name} draws to {' or '.join(aims)} and pays {dollars(cents)} on average"


def _aim(row: Row, chance: float) -> str:
    name = row.name.lower()
    often = percent(chance, 0) if chance >= 0.095 else f"1 in {1 / chance:,.0f}"
    return f"{'' if name.startswith(_WITHOUT_AN_ARTICLE) else 'a '}{name} ({often})"


def _rule(round: PokerRound, right: Hold, other: Hold) -> str:
    lines, table = HOLD_LISTS[round.variant].lines, round.pay_table
    first, second = (line_of(round.variant, hold.cards) for hold in (right, other))
    assert first is not None
    decides = f"Line {first + 1}, “{lines[first].name}”,"
    if any(table.is_wild(card) and card not in other.cards for card in round.dealt):
        return f"{decides} decides: never throw a deuce away."
    if second is None:
        return f"{decides} decides, and the list has no place for the other hold."
    return f"{decides} comes before line {second + 1}, “{lines[second].name}”."
