"""One round: a bet, and the next hand of the shoe."""

from typing import Any, NamedTuple

from game.api import FINISHED, Bet, Chance, Refusal, Shown, kept_shoe, new_seed
from game.games.baccarat.rules import BANKER, PLAYER, TIE, Coup, Rules, payout
from game.games.baccarat.shoe import Seen, whole_shoe


class Round(NamedTuple):
    rules: Rules
    bet: Bet
    seed: str
    number: int
    """Of the hand in its shoe, from 1."""
    coup: Coup

    @property
    def moves(self) -> tuple[str, ...]:
        return ()

    @property
    def staked(self) -> int:
        return sum(self.bet.values())

    @property
    def payout(self) -> int:
        return sum(map(self.paid_on, self.bet))

    def paid_on(self, spot: str) -> int:
        return payout(self.rules, self.coup, spot, self.bet[spot])

    @property
    def outcome(self) -> str:
        winner, (low, high) = self.coup.winner, sorted((self.coup.total(PLAYER), self.coup.total(BANKER)))
        return f"Tie at {high}" if winner == TIE else f"{winner.capitalize()} wins, {high} over {low}"

    @property
    def shown(self) -> Shown:
        return {PLAYER: self.coup.player, BANKER: self.coup.banker}

    @property
    def seen(self) -> Seen:
        """The shoe, up to the end of this hand."""
        return whole_shoe(self.rules, self.seed).after(self.number)

    def after(self, move: str) -> "Round":
        raise Refusal(FINISHED)


def deal(rules: Rules, bet: Bet, chance: Chance, carry: Any) -> Round:
    kept = kept_shoe(carry)
    if kept and kept[1] < len(coups := whole_shoe(rules, kept[0]).coups):
        seed, dealt = kept
    else:
        seed, dealt = new_seed(chance), 0
        coups = whole_shoe(rules, seed).coups
    return Round(rules, dict(bet), seed, dealt + 1, coups[dealt])
