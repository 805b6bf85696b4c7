"""A slot machine in the window: its buttons, its meters and its words. Free spins follow each other by themselves."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import cast

from game.api import (
    Bet,
    ButtonDeck,
    Canvas,
    Control,
    Croupier,
    DeckButton,
    Hint,
    Layer,
    Message,
    Phase,
    Refusal,
    Table,
    TableState,
    Timeline,
    dollars,
    draw_chasing_lamps,
    theme,
)
from game.games.slots.round import SPIN, SlotRound
from game.games.slots.rules import MULTIPLES, Slots
from game.games.slots.scene import glass, tracing
from game.games.slots.scene.night_express import NightExpress
from game.games.slots.scene.reels import Reels
from game.games.slots.scene.ruby_seven import RubySeven
from game.games.slots.words import FROM_THE_LEFT, award_line, free_spin_rule, what_won, win_cents

CABINETS: dict[str, type[RubySeven | NightExpress]] = {"classic": RubySeven, "express": NightExpress}
COUNT_SECONDS = (0.3, 0.6, 1.1, 2.0, 3.4)
"""By the size of the win."""
LARGER_WINS = (3, 10, 40)
"""Times the stake. A machine pays many times its stake more often than a table does, so it takes more to impress."""
SPINS_TO_LEARN = 5
UNANIMATED_PAUSE = 1.3
"""Seconds for which a free spin stands when nothing moves."""


class SlotMachine(Table):
    one_key_plays = True
    actions = ("wager", "larger-chip", "smaller-chip", "chart")
    meanings = {
        "wager": "spin", "chart": "open the glass, for the strips and the odds",
        **dict.fromkeys(("larger-chip", "smaller-chip"), "change the stake"),
    }  # fmt: skip

    def __init__(self, state: TableState) -> None:
        super().__init__(state)
        self.machine = cast(Slots, state.game).machines[state.variant]
        self.reels = self.add(Reels(state, self.machine))
        self.deck = self.add(ButtonDeck(state, self.buttons))
        self.ernest = self.add(Croupier(state))
        self.ernest.caption_layer = Layer.CONTROLS  # he speaks of the large wins, whose coins would hide his words
        self._stakes = dict(zip(MULTIPLES, state.limits.rungs(len(MULTIPLES)), strict=False))
        last = sum(state.last_bet.values())
        covered = last in self._stakes.values() and (state.round or last <= state.shown_balance)
        self.stake = last if covered else state.limits.minimum
        self._running, self._rested, self._warmed = False, 0.0, False
        self._spins = 0

    def lay_out(self) -> None:
        super().lay_out()
        self.cabinet = self.reels.cabinet = CABINETS[self.machine.id](self.state, self.machine)
        self.plan = self.cabinet.plan
        self.message_box, self.win_at = self.plan.message, self.plan.win_at
        self.ernest.caption_box, self.ernest.foot = self.cabinet.caption, self.cabinet.caption.at(0, 0.5)
        self._warmed = False

    def help(self) -> Sequence[str]:
        return (
            "Choose a stake with its button or its number, where 0 is the tenth. The cabinet gives each prize in "
            "dollars at that stake. Odds opens the glass, behind which are the strips and every prize's chance.",
        )

    # Playing.

    def controls(self) -> list[Control]:
        state, plan, fitted = self.state, self.plan, self.deck.fitted
        free = state.phase is Phase.DECIDE
        label = "Play a free spin" if free else f"Spin for {dollars(self.stake)}"
        controls = [
            fitted(Control("spin", plan.spin, self._spin, label, "wager", "primary")),
            fitted(Control("odds", plan.odds, self._open_glass, "Open the glass", "chart")),
        ]
        for multiple, stake in {} if free else self._stakes.items():
            choose, label = partial(self._choose, stake), f"Stake {dollars(stake)}"
            button = Control(
                f"stake-{multiple}", plan.stakes[multiple], choose, label, str(multiple % 10), group="stakes"
            )
            controls.append(fitted(button._replace(chosen=stake == self.stake, why_not=self._why_not(stake))))
        if self.cabinet.lever:
            controls.append(Control("lever", self.cabinet.lever, self._spin, "pull the lever", look="bare"))
        return controls

    def buttons(self) -> list[DeckButton]:
        stakes = (
            DeckButton(f"stake-{multiple}", self.plan.stakes[multiple], dollars(stake), stake == self.stake, False)
            for multiple, stake in self._stakes.items()
        )
        return [DeckButton("odds", self.plan.odds, "ODDS"), *stakes, DeckButton("spin", self.plan.spin, "SPIN")]

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        return {"larger-chip": partial(self._step, 1), "smaller-chip": partial(self._step, -1)}

    def hints(self) -> Sequence[Hint]:
        return () if self.state.phase is Phase.DECIDE else [Hint("smaller-chip larger-chip", "change the stake")]

    def other_key(self, key: str) -> None:
        if len(key) == 1:
            self._require_a_paid_spin()
            raise Refusal("Choose a stake with 1 to 9 or 0, then spin.")

    def _require_a_paid_spin(self) -> None:
        if self.state.phase is Phase.DECIDE:
            raise Refusal("Free spins play at the stake that won them.")

    def _step(self, way: int) -> None:
        self._require_a_paid_spin()
        chosen = next(multiple for multiple, stake in self._stakes.items() if stake == self.stake)
        if stake := self._stakes.get(chosen + way):
            self._choose(stake)
            self.state.sound("button")

    def _why_not(self, stake: int) -> str | None:
        funds = self.state.funds
        return f"{dollars(stake)} is more than your balance of {dollars(funds)}." if stake > funds else None

    def _choose(self, stake: int) -> None:
        self.state.start_over()
        self.reels.trace.skip()
        if stake > self.stake and (why_not := self._why_not(stake)):  # on the way down, any may be passed through
            raise Refusal(why_not)
        self.stake, self.state.focus = stake, None

    def set_out(self, bet: Bet) -> None:
        self._choose(sum(bet.values()))

    def _spin(self) -> None:
        if self.state.phase is Phase.DECIDE:
            self.state.move(SPIN)
        elif (why_not := self._why_not(self.stake)) and self.state.limits.minimum <= self.state.funds:
            self._choose(max(stake for stake in self._stakes.values() if not self._why_not(stake)))
            raise Refusal(f"{why_not} The stake is now {dollars(self.stake)}.")
        else:
            self.state.deal({"bet": self.stake})

    def _open_glass(self) -> None:
        draw = partial(glass.draw_glass, self.machine, self.stake, self.reels.stops)
        self.state.show_sheet(f"Behind the glass of {self.machine.title}", glass.SIZE, draw, "chart")

    def update(self, tick: float) -> None:
        if not self._warmed:
            self._warmed = True
            self.state.paint_ahead(self._warm)
        trace = self.reels.trace
        if self._running and self.state.phase is Phase.DECIDE and trace.done:
            self._rested += tick
            if self._rested >= UNANIMATED_PAUSE or not (trace.skipped or trace.moving):
                self._running = False  # if the spin is refused, it is not tried again and again
                self.state.attempt(self._spin)

    def _warm(self, canvas: Canvas) -> None:
        self.reels.warm(canvas)
        ButtonDeck.warm(canvas, self.buttons())
        glass.draw_glass(self.machine, self.stake, self.reels.stops, canvas, glass.body_at(canvas.stage))

    def plan_reveal(self) -> Timeline:
        self._running, self._rested = self.state.round.latest.free, 0
        self._spins += 1
        if self.state.round.free_won:
            self.state.paint_ahead(self.cabinet.warm)
        return self.reels.plan_spin()

    def win_size(self) -> int:
        round: SlotRound = self.state.round
        if round.payout <= round.staked:
            return 0
        return 1 + sum(round.payout >= times * round.staked for times in LARGER_WINS)

    def plan_settling(self) -> Timeline:
        timeline = Timeline()
        if self.state.round.payout:
            timeline.add("count", 0.1, COUNT_SECONDS[self.win_size()])
        timeline.add("lamps", 0, 1 + 0.8 * self.win_size() if self.win_size() else 0)
        return timeline

    # What it shows.

    @property
    def going_off(self) -> int:
        """How hard the lamps chase, from 0 to 4."""
        state = self.state
        if state.phase is Phase.RESULT:
            return self.win_size() if state.settling.progress("lamps") < 1 else 0
        round = self.reels.seen
        if round is None or self.reels.trace.done:
            return 0
        return 3 if round.latest.award else int(tracing.is_ahead(round))

    @property
    def paid(self) -> int:
        """What the meter says. In free spins it adds up, though the balance waits for the last."""
        state, round = self.state, self.state.round
        if state.phase is Phase.BET:
            return 0
        earlier: int = round.cents(sum(spin.pay for spin in round.spins[:-1]))
        if state.phase is Phase.REVEAL:
            return earlier
        if not round.moves:
            return max(earlier, state.shown_payout)
        wins = enumerate(round.latest.wins)
        return earlier + sum(win_cents(round, win) for place, win in wins if self.reels.trace.progress(("line", place)))

    def prompt(self) -> Message | None:
        state, round = self.state, self.state.round
        if state.phase is Phase.BET:
            lines = len(self.machine.lines)
            where = f"all {lines} lines" if lines > 1 else "the middle row"
            return Message(f"A spin is {dollars(self.stake)}, on {where}. {FROM_THE_LEFT}")
        if state.phase is Phase.REVEAL:
            return Message(free_spin_rule(self.machine)) if round.latest.free else None
        if state.phase is Phase.RESULT:
            return None
        if round.latest.award:
            return Message(award_line(round) + ("" if self._running else " Spin when you are ready."), "win")
        made = f"{what_won(round)}: {dollars(round.cents(round.latest.pay))}." if round.latest.wins else "No prize."
        told = made if self._running else f"{made} Spin to go on with your free spins."
        return Message(told, "win" if round.latest.wins else "plain")

    def result(self, line: str) -> Message:
        round: SlotRound = self.state.round
        paid = dollars(round.payout)
        if round.free_won:
            return super().result(f"With {round.free_won} free spins, the round pays {paid}. {line}")
        if not round.payout:
            return super().result(f"No prize. {line} {FROM_THE_LEFT if self._spins <= SPINS_TO_LEARN else ''}".strip())
        if round.payout < round.staked:
            return super().result(f"Only {paid} of your {dollars(round.staked)} comes back. {line}")
        return super().result(f"{what_won(round)}: {paid}. {line}")

    def paint_backdrop(self, canvas: Canvas) -> None:
        self.cabinet.paint(canvas)

    def draw(self, canvas: Canvas) -> None:
        round = self.reels.seen
        lit = {win.prize for win in round.latest.wins} if round and round.so_far >= round.staked else ()
        self.cabinet.draw_pays(canvas, self.stake, lit)
        if self.cabinet.lever and "lever" in (self.state.hover, self.state.focus):
            canvas.halo(self.cabinet.lever.anchored("top", 52, 52).moved(4, 4), theme.GOLD, round_=True)

    def draw_motion(self, canvas: Canvas) -> None:
        draw_chasing_lamps(canvas, self.cabinet.lamps, self.cabinet.lanterns, self.state.now, self.going_off)
        for meter, cents in zip(self.plan.meters, (self.stake, self.paid, self.state.shown_balance), strict=True):
            meter.draw(canvas, cents)
