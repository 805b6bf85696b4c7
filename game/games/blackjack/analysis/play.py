"""Best play of one hand: the payouts of standing, hitting and doubling after every set of cards that it may draw."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.games.blackjack.analysis.dealer import stand_payouts
from game.games.blackjack.analysis.draws import Draws, Floats, Ints, best_totals, draws_within
from game.games.blackjack.rules import ACE


class Play(NamedTuple):
    """Each array has a row for each row of `draws`. Row 0 is the hand as it is now."""

    draws: Draws
    totals: Ints
    stand: Floats
    hit: Floats
    """With best play afterwards."""
    one_card: Floats
    """Taking exactly one card: a double pays this on twice the stake."""


def next_card_chances(left: Ints) -> Floats:
    """For each shoe along the last axis. A count below zero marks a hand that cannot arise, and so does no harm."""
    present = left.clip(min=0)
    chances: Floats = present / present.sum(axis=-1, keepdims=True).clip(min=1)
    return chances


def best_play(variant: str, up: int, shoe: Ints, hand: Sequence[int]) -> Play:
    """`shoe` is the unseen cards: without the hand and the up card, but with the hole card."""
    draws = draws_within(21 - sum(hand))
    totals = best_totals(sum(hand) + draws.pips, (draws.cards[:, 0] > 0) | (ACE in hand))
    chances = next_card_chances(shoe - draws.cards)
    stand = stand_payouts(variant, up, shoe, draws.cards, totals)
    best = np.append(stand, 0.0)  # the last row is a bust
    one_card = (chances * best[draws.following]).sum(axis=1)
    hit = np.zeros_like(stand)
    for rows in reversed(draws.by_size):
        hit[rows] = (chances[rows] * best[draws.following[rows]]).sum(axis=1)
        best[rows] = np.where(totals[rows] < 21, np.maximum(stand[rows], hit[rows]), stand[rows])
    return Play(draws, totals, stand, hit, one_card)
