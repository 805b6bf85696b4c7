"""One round: a paid spin, and any free spins that it wins. Each free spin is a move, so each is saved as it is seen."""

from typing import NamedTuple

from game.api import Chance, Refusal, Shown, listed, quoted
from game.games.slots.machine import MIDDLE, Machine, Spin

SPIN = "spin"


class SlotRound(NamedTuple):
    machine: Machine
    staked: int
    spins: tuple[Spin, ...]
    """Those seen so far. The first is the paid one."""
    to_come: tuple[Spin, ...] = ()
    """Hidden."""

    @property
    def latest(self) -> Spin:
        return self.spins[-1]

    @property
    def free_played(self) -> int:
        return len(self.spins) - 1

    @property
    def free_won(self) -> int:
        return sum(spin.award for spin in self.spins)

    def cents(self, pay: int) -> int:
        return self.machine.cents(pay, self.staked)

    @property
    def so_far(self) -> int:
        """Cents on the meter. They are paid when the round is over."""
        return self.cents(sum(spin.pay for spin in self.spins))

    @property
    def moves(self) -> tuple[str, ...]:
        return (SPIN,) if self.to_come else ()

    @property
    def payout(self) -> int:
        return 0 if self.to_come else self.so_far

    @property
    def outcome(self) -> str:
        stops = self.spins[0].stops
        row = " ".join(self.machine.column(reel, stop)[MIDDLE] for reel, stop in enumerate(stops))
        if self.machine.lines[1:]:  # one row of twenty lines would explain nothing
            prizes = list(dict.fromkeys(win.prize.name for win in self.spins[0].wins))
            row = listed(prizes or ["tickets" if self.free_won else "no prize"], "and")
        return f"{row}, and {self.free_won} free spins" if self.free_won else row

    @property
    def shown(self) -> Shown:
        return {"stops": [spin.stops for spin in self.spins]}

    def why_not(self, move: str) -> str:
        if not self.to_come:
            return "There is no free spin to play."
        return f"{quoted(move)} means nothing here. A free spin plays at the stake that won it: press Enter."

    def after(self, move: str) -> "SlotRound":
        if move not in self.moves:
            raise Refusal(self.why_not(move))
        return self._replace(spins=(*self.spins, self.to_come[0]), to_come=self.to_come[1:])


def play(machine: Machine, stake: int, chance: Chance) -> SlotRound:
    """Every stop of every reel is equally likely, in free spins too."""
    spins: list[Spin] = []
    won, most = 0, machine.free_spins.most if machine.free_spins else 0
    while len(spins) <= won:
        spin = machine.spin(tuple([chance.below(len(strip)) for strip in machine.reels]), free=bool(spins))
        if won + spin.award > most:
            spin = spin._replace(award=most - won)
        spins.append(spin)
        won += spin.award
    return SlotRound(machine, stake, (spins[0],), tuple(spins[1:]))
