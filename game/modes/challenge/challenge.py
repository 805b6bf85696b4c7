"""The Challenge on one save, for the window and the terminal alike. Each step is saved before anyone sees it."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from game.core.contract.bets import check_bet
from game.core.contract.game import Bet, Limits
from game.core.contract.step import Seat
from game.core.house.casino import Casino
from game.core.house.launch import Entry
from game.core.save.records import Record, now, record_of
from game.core.save.schema import Row
from game.core.values.errors import Refusal
from game.core.values.money import dollars
from game.modes.challenge import feats, saving, scores, worth
from game.modes.challenge.favour import Favour
from game.modes.challenge.house import room_casino
from game.modes.challenge.odds import prospects
from game.modes.challenge.rooms import CHIP, HINTS, LEVELS
from game.modes.challenge.run import Run, Stage
from game.modes.challenge.scores import Score
from game.modes.challenge.story import Story, story_of
from game.modes.challenge.tables import BentGame, seat_in, spread, stake_ladder, table_of, told
from game.modes.challenge.venues import ERNEST
from game.modes.challenge.worth import Worth

if TYPE_CHECKING:
    from game.modes.challenge.hints import Tip


def check_entry(entry: Entry) -> None:
    """As far as that can be done without the save."""
    if entry.daily and entry.level != 1:
        raise Refusal("The daily run is on level 1.")
    if not 1 <= entry.level <= len(LEVELS):
        raise Refusal(f"The levels are 1 to {len(LEVELS)}.")
    if not 0 <= (entry.seed or 0) < 10**scores.LONGEST_SEED:
        raise Refusal(f"A seed has at most {scores.LONGEST_SEED} digits, and no sign.")


class Challenge:
    """Whatever it refuses raises Refusal, and whatever it cannot save raises SaveError. Neither changes anything."""

    def __init__(self, casino: Casino) -> None:
        self._casino, self._catalog, self._shelf = casino, casino.catalog, casino.shelf(saving.SHELF)
        self._house: Casino | None = None
        saved = self._shelf.get("run")
        found = saved and saving.from_saved(saved)
        self.run: Run | None = found[0] if found else None
        """The open run, or else the latest."""
        self._rounds: Sequence[Row] = found[1] if found else ()
        self.notices = ["Your run was begun by another release, and cannot go on."] if saved and not found else []

    def require_run(self) -> Run:
        if self.run is None:
            raise Refusal("No run has begun.")
        return self.run

    def _keep(self, run: Run, rounds: Sequence[Row] = (), **also: object) -> None:
        """Any other entries are saved in the same commit."""
        self._shelf.put_many({"run": saving.as_saved(run, rounds), **also})
        self.run, self._rounds = run, rounds

    # Beginning and ending.

    @property
    def is_open(self) -> bool:
        return self.run is not None and self.run.stage is not Stage.OVER

    @property
    def open_levels(self) -> int:
        return int(self._shelf.get("levels") or 1)

    def check_entry(self, entry: Entry) -> None:
        check_entry(entry)
        if entry.level > self.open_levels:
            raise Refusal(f"Level {entry.level} opens once you have cleared level {entry.level - 1}.")

    def start(self, seed: int | None = None, level: int = 1, daily: bool = False) -> None:
        """A run that is still open is given up."""
        self.check_entry(Entry(seed, daily, level))
        if self.is_open:
            self.give_up()
        today = date.today()
        played: list[int] = self._shelf.get("seeds") or []
        seed = scores.daily_seed(today) if daily else scores.new_seed(played) if seed is None else seed
        run = Run.begin(seed, level, today.isoformat() if daily else None)._replace(replay=seed in played)
        seeds = [*(each for each in played if each != seed), seed][-scores.SEEDS_REMEMBERED :]
        self._keep(run, seeds=seeds)

    def arrive(self, entry: Entry) -> bool:
        """Start the run that is asked for, unless one is open: that is never lost unasked. Says whether it started."""
        self.check_entry(entry)
        if self.is_open:
            return False
        self.start(entry.seed, entry.level, entry.daily)
        return True

    def give_up(self) -> None:
        self._go_on(self.require_run().give_up())

    def _go_on(self, run: Run) -> None:
        """Away from a table. A run's score and the level that it opens are saved in one commit with its end."""
        if run.stage is Stage.OVER:
            run = run._replace(ended_at=now())
            levels = max(self.open_levels, min(run.level + 1, len(LEVELS)) if run.is_a_fresh_clear else 1)
            self._keep(run, scores=scores.with_run(self.scores(), run, self.initials), levels=levels)
        else:
            self._keep(run)
        self._house = None
        self._casino.trophies.note(*feats.feats_of(run))

    # From room to room.

    def keep(self, favour_id: str) -> None:
        self._go_on(self.require_run().keep(favour_id))

    def enter(self, game_id: str) -> None:
        self._go_on(self.require_run().enter(game_id))

    def pay_toll(self) -> None:
        """Once the room is over this may be the end of the run."""
        if self.require_run().stage is Stage.TABLE:
            self.open_house().require_no_open_round()
        self._go_on(self.require_run().pay_toll())

    # At a table.

    @property
    def _table(self) -> BentGame:
        run = self.require_run()
        run.require(Stage.TABLE)
        return table_of(self._catalog, run, run.game)

    def open_house(self) -> Casino:
        """This room's, for one thread at a time. Opening it refunds a round that cannot go on: see its notices."""
        if self._house is None:
            self._house = room_casino(self._table, self.require_run, self._rounds, self._keep)
        return self._house

    @property
    def _open_round(self) -> Record | None:
        return next((record_of(row) for row in self._rounds if row["state"] == "open"), None)

    @property
    def seat(self) -> Seat:
        return seat_in(self._table, self.require_run())

    @property
    def stakes(self) -> tuple[int, ...]:
        """A few to step through, at a table that takes one amount at a time; otherwise none."""
        return stake_ladder(self.require_run().here) if self._table.takes_one_amount else ()

    def set_stake(self, cents: int) -> None:
        run, game = self.require_run(), self.seat.game
        if not self._table.takes_one_amount:
            raise Refusal("At this table, each bet gives its own stake.")
        self.open_house().require_no_open_round()
        check_bet(game, Limits(run.here.minimum, run.here.maximum, CHIP), {game.spots[0]: cents})
        if cents > run.purse:
            raise Refusal(f"{dollars(cents)} is more than your purse of {dollars(run.purse)}.")
        self._keep(run._replace(stake=cents), self._rounds)

    @property
    def whisper(self) -> str:
        """What a favour tells of the next round."""
        run = self.require_run()
        between_rounds = run.stage is Stage.TABLE and not run.room_is_over and not self._open_round
        return told(self._table, run) if between_rounds else ""

    def warm(self) -> None:
        """Work out this table's odds, so that no round has to wait for them."""
        table = self._table
        table.game.spot_return(table.variant, table.game.spots[0])
        prospects(table)

    def table_lines(self) -> list[str]:
        """How this table differs from the casino's own."""
        table = self._table
        if table.venue is ERNEST:
            return table.game.rules.splitlines()
        return [*filter(None, [table.venue.line]), *(each.text for each in table.favours)]

    def next_edge(self) -> tuple[worth.Edge, str]:
        """The gambler's edge in the next round, with all that is known; and words such as ` on red`."""
        return worth.next_edge(self._table, self.require_run(), self.whisper)

    def on_the_edge(self, cents: int) -> Bet:
        """This much, on the spots that `next_edge` names."""
        return spread(cents, worth.best_option(self._table, self.require_run().terms, self.whisper).spots)

    # Advice.

    def worth(self, favour: Favour) -> tuple[Worth, ...]:
        return worth.worth_of(self._catalog, self.require_run(), favour)

    def reach(self, favour: Favour) -> str:
        return worth.reach_of(self.require_run(), favour)

    def door(self, game_id: str) -> str:
        return worth.door_of(self._catalog, self.require_run(), game_id)

    @property
    def _decision(self) -> str:
        run, played = self.require_run(), self._open_round
        return f"{run.room}:{run.stage}:{run.moment.round}:{len(played.moves) + 1 if played else 0}"

    @property
    def hinted(self) -> bool:
        """Whether a hint has been spent on the present decision, and so may be heard again for nothing."""
        return self._decision in self.require_run().hinted

    def advice(self) -> "Tip":
        """What a hint would say. Once the house is open it only reads, so a thread may work it out ahead of `hint`."""
        from game.modes.challenge import hints  # late, because it imports numpy

        run = self.require_run()
        if run.stage is Stage.TABLE and (step := self.open_house().open_step):
            return hints.on_a_move(run, step)
        if run.stage is Stage.OVER or run.room_is_over:
            raise Refusal("There is nothing to decide.")
        return hints.between_rounds(self._catalog, run, self.whisper)

    def hint(self) -> "Tip":
        if not (self.hinted or self.require_run().hints_left):
            raise Refusal(f"You have had your {HINTS} hints for this run.")
        tip, run = self.advice(), self.require_run()
        if not self.hinted:
            self._keep(run._replace(hinted=(*run.hinted, self._decision)), self._rounds)
        return tip

    # Afterwards.

    def story(self) -> Story:
        return story_of(self._catalog, self.require_run())

    def scores(self) -> list[Score]:
        return scores.read_scores(self._shelf.get("scores"))

    @property
    def initials(self) -> str:
        """The last that were given. A new score bears them until it is signed."""
        return str(self._shelf.get("initials") or scores.NO_INITIALS)

    @property
    def place(self) -> int | None:
        """Of the run that has just ended, in the high scores, from 1."""
        run = self.require_run()
        return next((place for place, score in enumerate(self.scores(), 1) if score.is_of(run)), None)

    @property
    def may_sign(self) -> bool:
        return self.run is not None and self.place is not None

    def sign(self, typed: str) -> None:
        initials, table = scores.read_initials(typed), self.scores()
        if (place := self.place) is None:
            raise Refusal("This run is not among the high scores.")
        table[place - 1] = table[place - 1]._replace(initials=initials)
        self._shelf.put_many({"scores": table, "initials": initials})
