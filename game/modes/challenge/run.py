"""A run, as an immutable value. It holds the purse and the order of things, and leaves the rounds to the games."""

import math
from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.core.contract.game import Bet
from game.core.house.launch import Entry
from game.core.values.errors import Refusal
from game.core.values.money import DOLLAR, dollars
from game.core.values.totals import counted
from game.modes.challenge import rooms
from game.modes.challenge.favour import Favour, Fired, Moment, Terms, terms_at
from game.modes.challenge.favours import FAVOURS
from game.modes.challenge.rooms import EARLY_BONUS, HINTS, LAST, LEVELS, PURSE, TRICKS, Room, Trick


class Stage(StrEnum):
    OFFER = "offer"
    DOORS = "doors"
    TABLE = "table"
    OVER = "over"


_NOT_NOW = {
    Stage.OFFER: "Keep a favour first.",
    Stage.DOORS: "Choose a table first.",
    Stage.TABLE: "This room's toll is still to pay.",
    Stage.OVER: "This run is over.",
}


class Played(NamedTuple):
    """A finished round."""

    room: int
    game: str
    bet: Bet
    """Empty if the round could not go on, and was refunded."""
    staked: int
    payout: int
    """From the table, under its bent rules."""
    outcome: str
    told: str = ""
    cost: float = 0.0
    """Expected cents given up by mistakes."""
    fired: tuple[Fired, ...] = ()
    times: float = 1
    refund: float = 0
    tips: int = 0
    """What Ernest added to the table's pay."""
    purse: int = 0

    @property
    def net(self) -> int:
        return self.payout + self.tips - self.staked


class Toll(NamedTuple):
    paid: int
    bonus: int
    interest: int
    purse: int
    fired: tuple[Fired, ...] = ()


class Run(NamedTuple):
    """Whatever it turns down raises Refusal."""

    seed: int
    level: int
    daily: str | None
    """The date."""
    route: tuple[tuple[str, ...], ...]
    trick_ids: tuple[str, ...]
    offer_ids: tuple[str, ...]
    stage: Stage = Stage.OFFER
    room: int = 0
    purse: int = PURSE
    kept: tuple[str, ...] = ()
    """One for each room so far."""
    game: str = ""
    stake: int = 0
    """At a table that takes one amount only."""
    moment: Moment = Moment(1, 0)
    carry: str = "null"
    played: tuple[Played, ...] = ()
    tolls: tuple[Toll, ...] = ()
    fired: tuple[Fired, ...] = ()
    """In the latest round, or at the latest toll."""
    hinted: tuple[str, ...] = ()
    """The decisions on which a hint was spent."""
    cut: int = 0
    """What Ernest's trick took at his door."""
    ended_at: str = ""
    replay: bool = False
    """Its seed has been played on this save before, so its cards may be known."""

    @classmethod
    def begin(cls, seed: int, level: int = 1, daily: str | None = None) -> "Run":
        route = rooms.draw_route(seed)
        return cls(
            seed, level, daily, route, rooms.draw_tricks(seed, LEVELS[level - 1]), rooms.draw_offer(seed, route, ())
        )

    @property
    def favours(self) -> tuple[Favour, ...]:
        return tuple(FAVOURS[name] for name in self.kept)

    @property
    def offer(self) -> tuple[Favour, ...]:
        return tuple(FAVOURS[name] for name in self.offer_ids)

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return tuple(TRICKS[name] for name in self.trick_ids)

    @property
    def rooms(self) -> tuple[Room, ...]:
        """Those behind as they were, and those ahead as the favours in hand make them."""
        return _rooms(self.route, self.level, self.kept, self.trick_ids)

    @property
    def here(self) -> Room:
        return self.rooms[self.room]

    @property
    def rounds_left(self) -> int:
        """An open round is one of them."""
        return self.here.rounds - self.moment.round + 1

    @property
    def rounds_owed(self) -> int:
        """Before the toll may be paid."""
        return max(0, self.here.least_rounds - self.moment.round + 1)

    @property
    def terms(self) -> Terms:
        """Of the open round, or else the next."""
        return terms_at(self.favours, self.moment)

    @property
    def hints_left(self) -> int:
        return HINTS - len(self.hinted)

    @property
    def rooms_cleared(self) -> int:
        return len(self.tolls)

    @property
    def cleared(self) -> bool:
        return self.rooms_cleared > LAST

    @property
    def is_a_fresh_clear(self) -> bool:
        return self.cleared and not self.replay

    @property
    def score(self) -> int:
        """What is carried out: the purse, and the tolls, which Ernest hands back."""
        return self.purse + sum(toll.paid for toll in self.tolls)

    @property
    def room_is_over(self) -> bool:
        """Between rounds: whether no other can be played here."""
        return self.stage is Stage.TABLE and (self.rounds_left <= 0 or self.purse < self.here.minimum)

    @property
    def early_bonus(self) -> int:
        return self.bonus_for(self.rounds_left)

    def bonus_for(self, rounds_left: int) -> int:
        share = EARLY_BONUS * rounds_left * math.prod(favour.early_bonus for favour in self.favours)
        return round(self.here.toll * share / DOLLAR) * DOLLAR

    @property
    def interest(self) -> float:
        return sum(favour.interest for favour in self.favours)

    @property
    def why_not_pay(self) -> str | None:
        """Between rounds. Once the room is over the toll is due, whether or not it can be paid."""
        if self.stage is not Stage.TABLE:
            return _NOT_NOW[self.stage]
        if self.room_is_over:
            return None
        if self.rounds_owed:
            return f"Play {counted(self.rounds_owed, 'more round')} before you pay."
        if self.purse < self.here.toll:
            return f"The toll is {dollars(self.here.toll)}, and you have {dollars(self.purse)}."
        return None

    @property
    def round_seed(self) -> str:
        """Of the open round, or else the next. No stake or move can change it."""
        return f"challenge:{self.seed}:{self.room}:{self.game}:{self.moment.round}"

    def is_asked_for(self, entry: Entry) -> bool:
        """An entry that names no run asks for any."""
        return entry.seed in (None, self.seed) and (not entry.daily or self.daily == date.today().isoformat())

    def require(self, stage: Stage) -> None:
        if self.stage is not stage:
            raise Refusal(_NOT_NOW[self.stage])

    def holding(self, favour_id: str) -> "Run":
        """As if this favour had been offered and kept."""
        return self._replace(kept=(*self.kept, favour_id), offer_ids=(), stage=Stage.DOORS, fired=())

    def keep(self, favour_id: str) -> "Run":
        self.require(Stage.OFFER)
        if favour_id not in self.offer_ids:
            raise Refusal("That favour is not on offer.")
        return self.holding(favour_id)

    def sweetener(self, game_id: str) -> int:
        """What Ernest pays at that door of this room, to tempt the gambler away from the table that suits them."""
        held = {game: sum(game in favour.games for favour in self.favours) for game in self.here.games}
        return rooms.in_chips(rooms.SWEETENER * self.here.toll) if held[game_id] < max(held.values()) else 0

    @property
    def open_doors(self) -> tuple[str, ...]:
        """A table that the purse cannot play is shut, as long as Ernest's sweetener makes the other playable."""
        room = self.here
        return tuple(game for game in room.games if self.purse + self.sweetener(game) >= room.minimum) or room.games

    def why_not_enter(self, game_id: str) -> str | None:
        if game_id not in self.here.games:
            return "This room has no such table."
        if game_id not in self.open_doors:
            return f"Its least stake is {dollars(self.here.minimum)}, and you have {dollars(self.purse)}."
        return None

    def enter(self, game_id: str) -> "Run":
        self.require(Stage.DOORS)
        room = self.here
        if reason := self.why_not_enter(game_id):
            raise Refusal(reason)
        cut = rooms.in_chips(self.purse * sum(trick.cut for trick in self.tricks)) if self.room == LAST else 0
        moment, purse = Moment(1, room.rounds, wins=self.moment.wins), self.purse + self.sweetener(game_id) - cut
        return self._replace(
            stage=Stage.TABLE, game=game_id, stake=room.minimum, moment=moment, carry="null", purse=purse, cut=cut
        )

    def settle(self, played: Played, balance: int, carry: str, bent: Sequence[Fired] = ()) -> "Run":
        """A round has ended, and the table has left the purse at `balance`. `bent` is what bent rules did in it."""
        terms, net = self.terms, played.payout - played.staked
        tips = tuple(terms.tips(net))
        added, fired = sum(tip.cents for tip in tips), (*bent, *tips)
        played = played._replace(fired=fired, times=terms.times, refund=terms.refund, tips=added, purse=balance + added)
        # A stake that the purse no longer covers would shut the table, though a smaller one could still be played.
        stake = max(self.here.minimum, min(self.stake, played.purse // rooms.CHIP * rooms.CHIP))
        return self._replace(
            purse=played.purse, moment=self.moment.after(net), carry=carry, played=(*self.played, played), fired=fired,
            stake=stake,
        )  # fmt: skip

    def pay_toll(self) -> "Run":
        """On to the next offer; or out, with the run cleared or the toll unpaid."""
        if reason := self.why_not_pay:
            raise Refusal(reason)
        toll = self.here.toll
        if self.purse < toll:
            return self._replace(stage=Stage.OVER, fired=())
        left = self.purse - toll + self.early_bonus
        interest = int(left * self.interest) // DOLLAR * DOLLAR
        paid = Toll(toll, self.early_bonus, interest, left + interest)
        paid = paid._replace(fired=self._fired_at(paid))
        run = self._replace(purse=paid.purse, tolls=(*self.tolls, paid), fired=paid.fired)
        if run.cleared:
            return run._replace(stage=Stage.OVER)
        offer = rooms.draw_offer(self.seed, self.route, self.kept)
        moment = Moment(1, 0, wins=self.moment.wins)
        return run._replace(stage=Stage.OFFER, room=self.room + 1, offer_ids=offer, game="", moment=moment)

    def _fired_at(self, toll: Toll) -> tuple[Fired, ...]:
        def worth(favour: Favour) -> int:
            saved = max(0, rooms.in_chips(toll.paid / favour.tolls) - toll.paid)
            return (
                saved + toll.bonus - round(toll.bonus / favour.early_bonus) + (toll.interest if favour.interest else 0)
            )

        return tuple(Fired(favour.id, worth(favour)) for favour in self.favours if worth(favour))

    def give_up(self) -> "Run":
        """The purse stays behind."""
        if self.stage is Stage.OVER:
            raise Refusal(_NOT_NOW[self.stage])
        return self._replace(stage=Stage.OVER, purse=0, game="", fired=())


@lru_cache(maxsize=32)
def _rooms(
    route: tuple[tuple[str, ...], ...], level: int, kept: tuple[str, ...], trick_ids: tuple[str, ...]
) -> tuple[Room, ...]:
    favours, tricks = [FAVOURS[name] for name in kept], [TRICKS[name] for name in trick_ids]
    return tuple(
        rooms.room_under(number, LEVELS[level - 1], favours[: number + 1], tricks)._replace(games=games)
        for number, games in enumerate(route)
    )
