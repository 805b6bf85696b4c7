"""What is said of a machine and of a spin, in the terminal and in the window."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from game.api import dollars, listed
from game.games.slots.machine import MIDDLE, ROWS, Machine, Win
from game.games.slots.machines import counted
from game.games.slots.round import SlotRound

FROM_THE_LEFT = "Prizes count from the left reel."
_ROW_NAMES = ("Top", "Middle", "Bottom")


def one_in(chance: Fraction) -> str:
    """
    >>> one_in(Fraction(1, 8000)), one_in(Fraction(9, 32)), one_in(Fraction(0))
    ('1 in 8,000', '1 in 3.6', 'never')
    """
    if not chance:
        return "never"
    return f"1 in {float(1 / chance):,.{1 if chance > Fraction(1, 100) else 0}f}"


def times(machine: Machine, pay: int) -> str:
    """A prize as a multiple of the whole stake."""
    return f"{pay / len(machine.lines):,g}"


def win_cents(round: SlotRound, win: Win) -> int:
    return round.cents(win.prize.pay * round.machine.multiplier(round.latest.free))


def what_won(round: SlotRound) -> str:
    """In a few words, such as "Four cats and 2 more lines"."""
    best, *rest = round.latest.wins
    more = f" and {len(rest)} more line{'s' if rest[1:] else ''}" if rest else ""
    return best.prize.name.capitalize() + more


def award_line(round: SlotRound) -> str:
    machine, spin = round.machine, round.latest
    showing = sum(shows[stop] for shows, stop in zip(machine.scatters, spin.stops, strict=True))
    tickets = counted(showing, machine.free_spins.symbol if machine.free_spins else "")
    return f"{tickets.capitalize()} give {spin.award} {'more ' if spin.free else ''}free spins."


def free_spin_rule(machine: Machine) -> str:
    free = machine.free_spins
    if free is None:
        return ""
    richer = f", and every prize is multiplied by {free.multiplier}" if free.multiplier > 1 else ""
    return f"In free spins an {machine.wild} fills its reel{richer}."


def story(round: SlotRound) -> Iterator[str]:
    machine, spin = round.machine, round.latest
    if spin.free:
        yield f"Free spin {round.free_played} of {round.free_won}."
    columns = [machine.column(reel, stop) for reel, stop in enumerate(spin.stops)]
    rows = [", ".join(column[row] for column in columns) for row in range(ROWS)]
    if len(machine.lines) == 1:
        yield f"The line shows {rows[MIDDLE]}."
    else:
        yield from (f"{name} row: {row}." for name, row in zip(_ROW_NAMES, rows, strict=True))
    filled = [str(reel + 1) for reel, column in enumerate(columns) if spin.free and machine.wild in column]
    if filled:
        yield f"The {machine.wild} fills reel{'s' if filled[1:] else ''} {listed(filled, 'and')}."
    yield from _prizes(round)
    if spin.award:
        yield award_line(round)
    if round.to_come:
        yield f"So far this round pays {dollars(round.so_far)}."
    elif spin.free:
        free = round.cents(sum(each.pay for each in round.spins[1:]))
        yield f"The paid spin made {dollars(round.payout - free)}, and its free spins {dollars(free)}."
    elif 0 < round.payout < round.staked:
        yield f"That is less than the {dollars(round.staked)} that the spin cost."


def _prizes(round: SlotRound) -> Iterator[str]:
    wins = round.latest.wins
    for prize, count in Counter(win.prize for win in wins).items():
        numbers = [str(win.line + 1) for win in wins if win.prize == prize]
        where = f" on line{'s' if count > 1 else ''} {listed(numbers, 'and')}" if round.machine.lines[1:] else ""
        each = win_cents(round, Win(0, prize))
        yield f"{prize.name.capitalize()}{where}: {dollars(each)}{' each' if count > 1 else ''}."
    if not wins and not round.latest.award:
        yield "No prize."
