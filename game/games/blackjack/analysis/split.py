"""The value of splitting a pair and resplitting whenever allowed.

Every split hand follows one strategy: the best one given the cards seen before the split. The value of that strategy
is exact. It falls a little short of perfect play, which would also heed the cards drawn to the earlier split hands.

Under a fixed strategy, the other hands matter to a hand only through whether their second cards made new pairs.
"Not a pair card" is "any card" less "a pair card", and an unknown card changes no odds. So the whole split is a
weighted sum of one hand's value with 0, 1, 2... further pair cards gone from the shoe.
"""

from typing import NamedTuple

import numpy as np

from game.games.blackjack.analysis.dealer import chance_of_no_natural, stand_payouts
from game.games.blackjack.analysis.draws import ALL_PIPS, Flags, Floats, Ints, counts_of
from game.games.blackjack.analysis.play import Play, best_play, next_card_chances
from game.games.blackjack.rules import ACE

_TWO_CARDS = slice(1, 11)
"""The rows of a split hand's draws that hold its second card alone."""


class Strategy(NamedTuple):
    hits: Flags
    """For every row of the hand's draws."""
    doubles: Flags
    """For each second card."""


def split_net(variant: str, up: int, shoe: Ints, pips: int, resplits: int) -> float:
    """The net result of all the hands together, per stake of one, counting nothing if the dealer has a natural.

    `shoe` is without both cards of the pair. `resplits` is how many more hands the table allows after this split.
    """
    if pips == ACE:
        payouts = stand_payouts(variant, up, shoe, np.eye(10, dtype=np.int64), 11 + ALL_PIPS)
        return 2 * float(next_card_chances(shoe) @ payouts - chance_of_no_natural(up, shoe))
    unpaired, paired = _hand_weights(2, resplits)
    most_gone = min(2 * resplits, int(shoe[pips - 1]))
    gone = np.arange(most_gone + 1)[:, None] * counts_of([pips])
    play = best_play(variant, up, shoe, [pips])
    nets = _nets_by_second_card(variant, up, shoe, gone, play, _strategy(up, shoe, play))
    pair_chances = next_card_chances(shoe - gone)[:, pips - 1]
    all_pair_cards = np.cumprod([1.0, *pair_chances[:-1]])
    as_pair = nets[:, pips - 1]
    as_other = nets.sum(axis=1) - as_pair
    return float(all_pair_cards @ (unpaired[: len(gone)] * as_other + paired[: len(gone)] * as_pair))


def _hand_weights(waiting: int, resplits: int) -> Floats:
    """How many hands are played out from a second card that does not pair (row 0), and from one that does (row 1).

    Each is a polynomial, lowest power first, in the event "an earlier second card was a pair card".
    """
    weights = np.zeros((2, 8))
    if waiting and not resplits:
        weights[:, 0] = waiting
    elif waiting:
        moved_on, split_again = _hand_weights(waiting - 1, resplits), _hand_weights(waiting + 1, resplits - 1)
        weights += moved_on + np.roll(split_again - moved_on, 1, axis=1)
        weights[0, 0] += 1
    return weights


def _strategy(up: int, shoe: Ints, play: Play) -> Strategy:
    may_draw = play.totals < 21
    clear = chance_of_no_natural(up, shoe - play.draws.cards[_TWO_CARDS])
    undoubled = np.maximum(play.stand, play.hit)[_TWO_CARDS] - clear
    doubles = may_draw[_TWO_CARDS] & (2 * (play.one_card[_TWO_CARDS] - clear) > undoubled)
    return Strategy(may_draw & (play.hit > play.stand), doubles)


def _nets_by_second_card(variant: str, up: int, shoe: Ints, gone: Ints, play: Play, strategy: Strategy) -> Floats:
    """With each row of `gone` out of the shoe: the chance of each second card, times the net result that follows."""
    draws = play.draws
    standing = _rows_stood_on(play, strategy)
    payouts = np.zeros((len(gone), len(draws.cards) + 1))
    payouts[0, standing] = play.stand[standing]
    if len(gone) > 1:
        removed = (gone[1:, None] + draws.cards[standing]).reshape(-1, 10)
        totals = np.tile(play.totals[standing], len(gone) - 1)
        payouts[1:, standing] = stand_payouts(variant, up, shoe, removed, totals).reshape(len(gone) - 1, -1)

    def after_a_card(rows: Ints) -> Floats:
        chances = next_card_chances(shoe - gone[:, None] - draws.cards[rows])
        averages: Floats = (chances * payouts[:, draws.following[rows]]).sum(axis=-1)
        return averages

    one_card = after_a_card(np.arange(1, 11))
    for size in reversed(draws.by_size[1:]):
        rows = size.start + np.flatnonzero(strategy.hits[size])
        if len(rows):
            payouts[:, rows] = after_a_card(rows)
    clear = chance_of_no_natural(up, shoe - gone[:, None] - draws.cards[_TWO_CARDS])
    nets = np.where(strategy.doubles, 2 * (one_card - clear), payouts[:, _TWO_CARDS] - clear)
    return next_card_chances(shoe - gone) * nets


def _rows_stood_on(play: Play, strategy: Strategy) -> Ints:
    """The few rows on which the strategy can end. Only they need the dealer's odds again."""
    following = play.draws.following
    reached = np.zeros(len(following) + 1, np.bool_)
    reached[_TWO_CARDS] = True
    for rows in play.draws.by_size[1:]:
        reached[following[rows][reached[rows] & strategy.hits[rows]]] = True
    reached[:-1] &= ~strategy.hits
    reached[following[_TWO_CARDS][strategy.doubles]] = True
    return np.flatnonzero(reached[:-1]).astype(np.int64)
