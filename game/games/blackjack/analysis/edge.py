"""The return of the whole game: best play of the first round off a fresh shoe."""

import numpy as np

from game.games.blackjack.analysis.dealer import chance_of_no_natural
from game.games.blackjack.analysis.draws import counts_of
from game.games.blackjack.analysis.play import best_play, next_card_chances
from game.games.blackjack.analysis.split import split_net
from game.games.blackjack.analysis.values import FULL_SHOE
from game.games.blackjack.rules import MOST_HANDS


def return_against(variant: str, up: int) -> float:
    """Per unit of initial bet, once this up card is dealt. Insurance loses off a fresh shoe, and is declined."""
    shoe = FULL_SHOE - counts_of([up])
    play = best_play(variant, up, shoe, [])
    rows = play.draws.by_size[2]
    cards = play.draws.cards[rows]
    clear = chance_of_no_natural(up, shoe - cards)
    payouts = np.max([play.stand[rows], play.hit[rows], 2 * play.one_card[rows] - clear, clear / 2], axis=0)
    for pair, rank in zip(*np.nonzero(cards == 2), strict=True):
        net = split_net(variant, up, shoe - cards[pair], int(rank) + 1, MOST_HANDS - 2)
        payouts[pair] = max(payouts[pair], clear[pair] + net)
    payouts = np.where(play.totals[rows] == 21, 2.5 * clear + (1 - clear), payouts)
    ways = np.where(cards == 2, shoe * (shoe - 1) / 2, shoe**cards).prod(axis=1)
    return float(ways @ payouts / ways.sum())


def up_card_chances() -> list[float]:
    """Aces first."""
    return [float(chance) for chance in next_card_chances(FULL_SHOE)]
