"""The coach: outs, pot odds, and equity against the ranges that the betting suggests. It sees what the player sees."""

from collections.abc import Mapping
from typing import NamedTuple

from game.api import DECK, dollars, listed, percent
from game.games.holdem.betting import BET, CALL, FLOP, RAISE, TURN
from game.games.holdem.cards.ranking import Cards, Kind, kind_of, values
from game.games.holdem.cards.starting import HOLES
from game.games.holdem.cast import YOU
from game.games.holdem.hand import Hand
from game.games.holdem.minds.styles import SOUND
from game.games.holdem.minds.thinking import Choice, Thought, Why
from game.games.holdem.opponents import sight_of

CAVEAT = "This is an estimate: the coach guesses their cards from their betting."
_REASONS = {
    Why.OPENS: "This hand is good enough to raise from this seat.",
    Why.LIMPS: "It is cheap to see a flop with a hand that can make something big.",
    Why.TOO_WEAK: "This hand is too weak to play on with.",
    Why.VALUE: "You should be ahead of the hands that will call.",
    Why.BLUFF: "You are probably behind, but they should fold often enough.",
    Why.SEMI_BLUFF: "They may fold, and if they call you can still win.",
    Why.PRICED_IN: "The pot offers enough for your chances.",
    Why.DEFENDS: "It is close, but this is among the best hands that you can have here, and they do bluff.",
    Why.PRICED_OUT: "The pot does not offer enough for your chances.",
    Why.FREE: "Too few worse hands would call a bet, and too few better ones would fold.",
}
_MORE_TO_PAY = "The price looks fair, but with more betting to come this hand will seldom collect its share."
_MORE_TO_WIN = "The price is a little high, but you stand to win more when you hit."
_MAKES = {
    Kind.PAIR: "a pair", Kind.TWO_PAIR: "two pair", Kind.TRIPS: "three of a kind", Kind.STRAIGHT: "a straight",
    Kind.FLUSH: "a flush", Kind.FULL_HOUSE: "a full house", Kind.QUADS: "four of a kind",
    Kind.STRAIGHT_FLUSH: "a straight flush",
}  # fmt: skip


class Estimate(NamedTuple):
    move: str
    play: str
    """The move in words, such as "raise to $6"."""
    reason: str
    equity: float
    """The player's share of the pot at a showdown, against those who are expected to stay in."""
    pot_odds: float | None
    """The equity at which a call breaks even; None if nothing is owed."""
    outs: Mapping[str, Cards]
    """What the next card could make, the best first, each with the cards that make it."""
    hits: float
    """The chance that the next card is an out."""
    widths: Mapping[int, float]
    """For each opponent still in, about what share of all starting hands their betting leaves."""


def outs_of(hole: Cards, board: Cards) -> dict[str, Cards]:
    """The cards that lift the hand to a better kind by more than they lift the board. A pair must be top pair."""
    unseen = [card for card in DECK if card not in hole + board]
    now, bare = map(kind_of, values([hole + board, board]))
    mine, shared = (values((*cards, card) for card in unseen) for cards in (hole + board, board))
    top = max(DECK.index(card) // 4 for card in board)
    found: dict[Kind, Cards] = {}
    for card, made, common in zip(unseen, map(kind_of, mine), map(kind_of, shared), strict=True):
        pairs_board = common > bare and made < Kind.STRAIGHT and card[0] not in hole[0][0] + hole[1][0]
        low_pair = made == Kind.PAIR and DECK.index(card) // 4 < top
        if made > max(now, common) and not pairs_board and not low_pair:
            found[made] = (*found.get(made, ()), card)
    return {_MAKES[kind]: found[kind] for kind in sorted(found, reverse=True)}


def _thought(hand: Hand) -> Thought:
    return Thought(sight_of(hand, SOUND.doubt, (0.5, 0.5)), SOUND)


def coachs_move(hand: Hand) -> str:
    kind, _, total = _thought(hand).choice()
    return hand.move(kind, total)


def _in_words(choice: Choice, hand: Hand) -> str:
    if choice.total == hand.betting.all_in_total:
        return "go all in"
    total = dollars(choice.total)
    words = {BET: f"bet {total}", RAISE: f"raise to {total}", CALL: f"call {dollars(hand.betting.owed)}"}
    return words.get(choice.kind, choice.kind)


def estimate(hand: Hand) -> Estimate:
    """On the player's turn. It takes a few milliseconds."""
    thought, betting, hole = _thought(hand), hand.betting, hand.holes[YOU]
    choice, ranges = thought.choice(), {seat: thought.range(seat) for seat in betting.rivals}
    price = betting.owed / (betting.pot_to_win + betting.owed) if betting.owed else None
    equity, reason = thought.careful_equity(), _REASONS[choice.why]
    if choice.why in (Why.PRICED_OUT, Why.TOO_WEAK) and price and equity > price:
        reason = _MORE_TO_PAY
    elif choice.why is Why.PRICED_IN and price and equity < price:
        reason = _MORE_TO_WIN
    outs = outs_of(hole, hand.board) if betting.street in (FLOP, TURN) else {}
    hits = sum(map(len, outs.values())) / (len(DECK) - len(hole + hand.board))
    widths = {seat: 1 / float(held.weights.max()) / len(HOLES) for seat, held in ranges.items()}
    move = hand.move(choice.kind, choice.total)
    return Estimate(move, _in_words(choice, hand), reason, equity, price, outs, hits, widths)


def estimate_lines(hand: Hand) -> list[str]:
    found, betting = estimate(hand), hand.betting
    lines = [f"The coach would {found.play}. {found.reason}"]
    if found.outs:
        count = sum(map(len, found.outs.values()))
        kinds = listed([f"{len(cards)} to {made}" for made, cards in found.outs.items()], "and")
        kinds = kinds if len(found.outs) == 1 else f"{count}, with {kinds}"
        lines.append(f"Outs: {kinds}. The next card is one {percent(found.hits, 0)} of the time.")
    elif betting.street in (FLOP, TURN):
        lines.append("Outs: none. No single card gives you a better kind of hand worth having.")
    if found.pot_odds is None:
        lines.append("Pot odds: it costs nothing to stay in.")
    else:
        bargain = f"{dollars(betting.owed)} to win {dollars(betting.pot_to_win)}"
        lines.append(f"Pot odds: {bargain}, so a call needs {percent(found.pot_odds, 0)} equity.")
    acted = {action.seat for action in betting.actions[2:]}
    ranges = [
        f"{hand.players[seat].name} on {percent(max(width, 0.01), 0)}"
        for seat, width in found.widths.items()
        if seat in acted
    ]
    guess = f", putting {listed(ranges, 'and')} of all hands" if ranges else " against the hands that would play on"
    return [*lines, f"Equity: about {percent(found.equity, 0)}{guess}.", CAVEAT]
