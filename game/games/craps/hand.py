"""A round of craps: the chips on the table, the puck, and what has been paid so far.

Its moves are `roll`; bets in dollars, such as `come 10, place:6 12`; and `down`, alone for all that can come down or
with spots, such as `down place:6, field 5`.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.api import DOLLAR, FINISHED, NO_CHIPS, Bet, Chance, Limits, Refusal, Shown, dollars, plain_amount, quoted
from game.games.craps.edges import expected_of_a_roll, given_up
from game.games.craps.fate import OFF, Fate, Puck, Verdict, fate, point_of
from game.games.craps.spots import (
    EVERY_PLACE,
    FROM_A_DOLLAR,
    IN_THE_ALLEY,
    ODDS,
    SPOTS,
    STAY_UP,
    TRAVELLED,
    backed_by,
    is_dont,
    odds_on,
    parts,
    title,
)
from game.games.craps.terms import Roll, Terms

ROLL, DOWN = "roll", "down"
LATEST = 12
"""Rolls that an open round shows, so that a step costs the same however long the round has run."""
NOT_IN_THE_ALLEY = "This table takes pass, don't pass, the field and the other one-roll bets only."
ALL_LAID = "At this table, the bet stays as it is once the dice have been thrown."

_CLAUSE = re.compile(r"([a-z-]+(?::\d+)?)(?: ([1-9][0-9]{0,11}))?")


class Settled(NamedTuple):
    """A bet that a roll has decided or moved."""

    spot: str
    stake: int
    fate: Fate

    @property
    def net(self) -> int:
        return self.fate.net(self.stake)

    @property
    def stays_up(self) -> bool:
        return self.fate.verdict is Verdict.WINS and parts(self.spot)[0] in STAY_UP


def throw(terms: Terms, seed: int, number: int) -> Roll:
    """A round may run to any length, so its one draw of luck is a seed for all its rolls."""
    return Chance(f"{seed}:{number}").choice(terms.throws)


def bet_move(bet: Bet) -> str:
    return ", ".join(f"{spot} {plain_amount(cents)}" for spot, cents in bet.items())


class Hand(NamedTuple):
    """Until its first roll it is the bare table, on which chips are laid in just the same way."""

    terms: Terms
    limits: Limits
    """Of one spot."""
    seed: int = 0
    chips: Bet = {}
    puck: Puck = OFF
    faces: bytes = b""
    """Two for each roll."""
    staked: int = 0
    paid: int = 0
    expected: float = 0.0
    settled: tuple[Settled, ...] = ()
    """By the latest roll."""
    puck_before: Puck = OFF
    """As it lay for the latest roll."""
    taken_down: Bet = {}
    """By the latest move."""
    just_rolled: bool = False
    run: int = 0
    """Rolls since the last seven-out."""
    points_made: int = 0
    """In that run."""

    @property
    def rolls(self) -> int:
        return len(self.faces) // 2

    @property
    def roll(self) -> Roll:
        """The latest."""
        return self.faces[-2], self.faces[-1]

    def latest_rolls(self, count: int) -> list[Roll]:
        faces = self.faces[-2 * count :]
        return list(zip(faces[::2], faces[1::2], strict=True))

    @property
    def finished(self) -> bool:
        return bool(self.faces) and not self.chips

    @property
    def on_table(self) -> int:
        return sum(self.chips.values())

    @property
    def payout(self) -> int:
        return self.paid if self.finished else 0

    @property
    def roll_net(self) -> int:
        """What the latest move won or lost."""
        return sum(each.net for each in self.settled) if self.just_rolled else 0

    @property
    def shown(self) -> Shown:
        return {"dice": self.latest_rolls(self.rolls if self.finished else LATEST)}

    @property
    def outcome(self) -> str:
        totals = ", ".join(str(sum(roll)) for roll in self.latest_rolls(LATEST))
        return f"{self.rolls:,} rolls, ending {totals}" if self.rolls > LATEST else f"Rolled {totals or 'nothing'}"

    @property
    def moves(self) -> tuple[str, ...]:
        downs = [f"{DOWN} {spot}" for spot in self.chips if not self.is_locked(spot)]
        return (ROLL, *([DOWN] if downs else []), *downs) if self.chips else ()

    @property
    def offers(self) -> Mapping[str, Limits]:
        """What may be added to each spot that is open."""
        return {} if self.finished else {spot: room for spot in SPOTS if (room := self.room_on(spot))}

    # What may be laid and taken down.

    def is_locked(self, spot: str) -> bool:
        if self.terms.alley:
            return bool(self.faces)
        return parts(spot)[0] in ("pass", "come") and bool(point_of(spot, self.puck))

    def least(self, spot: str) -> int:
        return DOLLAR if parts(spot)[0] in FROM_A_DOLLAR and not self.terms.alley else self.limits.minimum

    def odds_times(self, spot: str) -> int:
        return self.terms.most_laid_odds if is_dont(spot) else self.terms.most_odds[point_of(spot, self.puck)]

    def most(self, spot: str) -> int:
        if parts(spot)[0] in ODDS:
            return self.odds_times(spot) * self.chips.get(backed_by(spot), 0)
        elsewhere = self.on_table - self.chips.get(spot, 0) if self.terms.alley else 0
        return self.limits.maximum - elsewhere

    def room_on(self, spot: str) -> Limits | None:
        """What may be added; None if the spot is closed or full."""
        there = self.chips.get(spot, 0)
        if self.why_closed(spot) or max(there + 1, self.least(spot)) > (most := self.most(spot)):
            return None
        return Limits(max(DOLLAR, self.least(spot) - there), most - there)

    def why_closed(self, spot: str) -> str | None:
        """Why no chip may go on a spot now, whatever its size."""
        point, (kind, number) = self.puck.point, parts(spot)
        if self.terms.alley and self.faces:
            return ALL_LAID
        if self.terms.alley and spot not in IN_THE_ALLEY:
            return NOT_IN_THE_ALLEY
        if spot in TRAVELLED:
            return f"A bet gets to the {number} only by way of {title(kind)}, and cannot grow there."
        if spot in ("pass", "dont-pass") and point:
            instead = title(spot.replace("pass", "come"))
            return f"The point is {point}, so {title(spot)} is closed. The same bet is open on {instead}."
        if spot in ("come", "dont-come") and not point:
            instead = title(spot.replace("come", "pass"))
            return f"There is no point yet, so {title(spot)} is closed. The same bet is open on {instead}."
        if kind in ODDS and number and backed_by(spot) not in self.chips:
            return f"These odds need a {title(backed_by(kind))} bet that has travelled to the {number}."
        if kind in ODDS and not number and not (point and backed_by(spot) in self.chips):
            return f"These odds need a bet on {title(backed_by(spot))} that has a point."
        return None

    def why_not_add(self, spot: str, cents: int) -> str | None:
        total = self.chips.get(spot, 0) + cents
        if closed := self.why_closed(spot):
            return closed
        if total < self.least(spot):
            return f"{dollars(total)} is under the minimum of {dollars(self.least(spot))} on {title(spot)}."
        if self.terms.alley and total > self.most(spot):
            return f"{dollars(self.on_table + cents)} is over this table's maximum of {dollars(self.limits.maximum)}."
        if total > self.most(spot):
            times = f", which is {self.odds_times(spot)} times the bet" if parts(spot)[0] in ODDS else ""
            amount = f"{dollars(total)}{' in all' if total > cents else ''}"
            return f"{amount} is over the maximum of {dollars(self.most(spot))} on {title(spot)}{times}."
        return None

    # Moves.

    def after(self, move: str) -> "Hand":
        if self.finished:
            raise Refusal(FINISHED)
        if move == ROLL:
            return self.with_roll(throw(self.terms, self.seed, self.rolls))
        if self.terms.alley and self.faces:
            raise Refusal(ALL_LAID)
        if move == DOWN:
            return self._without(self._all_that_comes_down())
        if move.startswith(f"{DOWN} "):
            taken = list(_clauses(move.removeprefix(f"{DOWN} ")))
            if len(dict(taken)) < len(taken):
                raise Refusal("Name each spot once.")
            return self._without(dict(taken))
        hand = self
        for spot, cents in _clauses(move):
            hand = hand.with_bet({spot: cents})
        return hand

    def with_bet(self, bet: Bet) -> "Hand":
        chips = dict(self.chips)
        for spot, cents in bet.items():
            if not cents:
                raise Refusal(f"A bet on {title(spot)} needs an amount.")
            so_far = self._replace(chips=chips) if self.terms.alley else self
            if reason := so_far.why_not_add(spot, cents):
                raise Refusal(reason)
            chips[spot] = chips.get(spot, 0) + cents
        return self._replace(chips=chips, staked=self.staked + sum(bet.values()), taken_down={}, just_rolled=False)

    def _all_that_comes_down(self) -> Bet:
        if not self.chips:
            raise Refusal("There are no chips on the table.")
        if all(map(self.is_locked, self.chips)):
            raise Refusal("A pass or come bet that has a point stays until the dice decide it.")
        return {spot: cents for spot, cents in self.chips.items() if not self.is_locked(spot)}

    def _without(self, taken: Bet) -> "Hand":
        """No amount means the whole bet."""
        chips = dict(self.chips)
        for spot, cents in taken.items():
            there = self.chips.get(spot, 0)
            if not there:
                raise Refusal(f"You have nothing on {title(spot)}.")
            if self.is_locked(spot):
                raise Refusal(f"Your bet on {title(spot)} has a point, so it stays until the dice decide it.")
            if cents > there:
                raise Refusal(f"You have only {dollars(there)} on {title(spot)}.")
            chips[spot] = there - (cents or there)
            if 0 < chips[spot] < self.least(spot):
                raise Refusal(f"That would leave less than the minimum of {dollars(self.least(spot))}.")
        for odds in (odds for spot in taken if (odds := odds_on(spot)) and odds in chips):
            chips[odds] = min(chips[odds], self.odds_times(odds) * chips[backed_by(odds)])
        down = {spot: cents - chips[spot] for spot, cents in self.chips.items() if cents != chips[spot]}
        forgone = sum(given_up(self.terms, spot, self.puck, cents) for spot, cents in down.items())
        return self._replace(
            chips={spot: cents for spot, cents in chips.items() if cents}, paid=self.paid + sum(down.values()),
            expected=self.expected - forgone, taken_down=down, just_rolled=False,
        )  # fmt: skip

    def with_roll(self, roll: Roll) -> "Hand":
        if not self.chips:
            raise Refusal(NO_CHIPS)
        terms, puck, paid, expected = self.terms, self.puck, self.paid, self.expected
        chips: dict[str, int] = {}
        settled = []
        for spot, cents in self.chips.items():
            expected += expected_of_a_roll(terms, spot, puck, cents)
            bet = Settled(spot, cents, fate(terms, spot, puck, roll))
            if bet.fate.verdict is Verdict.STANDS:
                chips[spot] = cents
                continue
            settled.append(bet)
            if bet.fate.verdict is Verdict.TRAVELS:  # whatever lay on that number has just been decided
                chips[f"{spot}:{sum(roll)}"] = cents
            elif bet.stays_up:
                chips[spot], paid = cents, paid + bet.net
            else:
                paid += cents + bet.net
        moved = puck.after(terms, sum(roll))
        seven_out = puck.point and sum(roll) == 7 and not moved.point
        run, points_made = (0, 0) if seven_out else (self.run + 1, self.points_made + (sum(roll) == puck.point))
        return Hand(
            terms, self.limits, self.seed, chips, moved if chips else OFF, self.faces + bytes(roll), self.staked, paid,
            expected, tuple(settled), puck, {}, True, run, points_made,
        )  # fmt: skip

    def net_of(self, roll: Roll) -> int:
        """What a roll would win or lose for the chips as they lie."""
        return sum(fate(self.terms, spot, self.puck, roll).net(cents) for spot, cents in self.chips.items())


def _clauses(text: str) -> Iterator[tuple[str, int]]:
    for clause in text.split(", "):
        match = _CLAUSE.fullmatch(clause)
        if not match or match[1] not in EVERY_PLACE:
            raise Refusal(f"{quoted(clause)} is not a move here.")
        yield match[1], int(match[2] or 0) * DOLLAR
