"""What standing pays, for many hands at once.

The dealer's finished hands are listed once, as sets of cards with the number of orders that lead to each. The chance
of one such order is a product of falling factorials, one for each rank, so no tree is walked for any hand.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.games.blackjack.analysis.draws import ALL_PIPS, KEY_OF_CARD, Floats, Ints, best_totals, cards_in
from game.games.blackjack.rules import ACE

_BUST = 22
_LOW_RANKS = 3
_BLOCK_ROWS = 64  # keeps the working arrays in the processor's cache


class Endings(NamedTuple):
    """The sets of cards, hole card included, on which the dealer stops without a natural.

    They come in groups that share a total and a number of cards.
    """

    cards: Ints
    orders: Floats
    group_starts: Ints
    group_sizes: Ints
    group_payouts: Floats
    """For each total of the gambler's, what each group pays: 0, 1 or 2."""


def chance_of_no_natural(up: int, shoe: Ints) -> Floats:
    """For each shoe along the last axis."""
    completing = shoe[..., 10 - up] * (up in (ACE, 10))
    chances: Floats = 1 - completing / np.maximum(shoe.sum(axis=-1), 1)
    return chances


def stand_payouts(variant: str, up: int, shoe: Ints, removed: Ints, totals: Ints) -> Floats:
    """For each row of `removed`: what standing on its total pays, with those cards gone from the shoe."""
    endings = _endings(variant, up)
    # Far fewer patterns of low cards, and of high cards, occur than whole hands.
    low, low_row = _ways(shoe, removed, endings, range(_LOW_RANKS))
    high, high_row = _ways(shoe, removed, endings, range(_LOW_RANKS, 10))
    high *= endings.orders
    ways = np.empty((len(removed), len(endings.group_starts)))
    for first in range(0, len(removed), _BLOCK_ROWS):
        rows = slice(first, first + _BLOCK_ROWS)
        block = low[low_row[rows]]
        block *= high[high_row[rows]]
        np.add.reduceat(block, endings.group_starts, axis=1, out=ways[rows])
    gone = removed.sum(axis=1)
    all_ways = _falling(shoe.sum() - np.arange(gone.max() + 1), int(endings.group_sizes.max()))
    ways /= all_ways.clip(min=1)[:, endings.group_sizes][gone]
    payouts: Floats = np.einsum("hg,hg->h", ways, endings.group_payouts[totals])
    return payouts


def _falling(counts: Ints, longest: int) -> Floats:
    """Column k is the number of ways to draw k cards, in order, from each count."""
    factors = np.ones((len(counts), longest + 1))
    factors[:, 1:] = (counts[:, None] - np.arange(longest)).clip(min=0)
    return factors.cumprod(axis=1)


def _ways(shoe: Ints, removed: Ints, endings: Endings, ranks: range) -> tuple[Floats, Ints]:
    """The ways to draw each ending's cards of these ranks: a row for each pattern removed, and each hand's row."""
    hand_keys, hand_row = np.unique(removed[:, ranks] @ KEY_OF_CARD[ranks], return_inverse=True)
    ending_keys, ending_column = np.unique(endings.cards[:, ranks] @ KEY_OF_CARD[ranks], return_inverse=True)
    left, drawn = shoe - cards_in(hand_keys), cards_in(ending_keys)
    ways = np.ones((len(left), len(drawn)))
    for rank in ranks:
        ways *= _falling(left[:, rank], int(drawn[:, rank].max()))[:, drawn[:, rank]]
    return ways.take(ending_column, axis=1), hand_row.astype(np.int64)


@cache
def _endings(variant: str, up: int) -> Endings:
    keys, orders = np.zeros(1, np.int64), np.ones(1)
    stopped = []
    while len(keys):
        keys, merged = np.unique((keys[:, None] + KEY_OF_CARD).ravel(), return_inverse=True)
        orders = np.bincount(merged, np.repeat(orders, 10)).astype(np.float64)
        cards = cards_in(keys)
        hard = up + cards @ ALL_PIPS
        total = best_totals(hard, (cards[:, 0] > 0) | (up == ACE))
        draws = (total < 17) | ((total == 17) & (hard == 7) & (variant == "h17"))
        stops = ~draws & ~((total == 21) & (cards.sum(axis=1) == 1))
        stopped.append((cards[stops], orders[stops], total[stops].clip(max=_BUST)))
        keys, orders = keys[draws], orders[draws]
    cards, orders, total = (np.concatenate(column) for column in zip(*stopped, strict=True))
    sizes = cards.sum(axis=1)
    group = sizes * 32 + total
    order = np.argsort(group, kind="stable")
    starts = np.unique(group[order], return_index=True)[1].astype(np.int64)
    group_totals = total[order][starts]
    payouts = np.where(group_totals == _BUST, 2.0, 1.0 + np.sign(np.arange(22)[:, None] - group_totals))
    return Endings(cards[order], orders[order], starts, sizes[order][starts], payouts)
