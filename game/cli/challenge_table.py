"""One room's table in the terminal. Hands are played as at any table; between them there is only the stake."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from game.cli.challenge_betting import ChallengeBetting, Paying
from game.cli.dialogue import Asides, Dialogue, say
from game.cli.remarks import Remarks
from game.cli.terminal_table import TerminalTable
from game.core.contract.catalog import rules_of
from game.core.contract.game import Event
from game.core.house.flow import Phase
from game.core.house.launch import Launch
from game.core.house.sentences import result_line
from game.core.values.money import dollars
from game.modes.challenge import FAVOURS, Challenge, Fired, Run
from game.modes.challenge.telling import as_paid, rescues
from game.modes.challenge.venues import VENUES

HELP = (
    "Press Enter to play your last bet again. An amount alone goes where your edge is said to be. "
    "Type pay to pay the toll and move on, and repeat to hear the round."
)


def fired_lines(fired: Sequence[Fired]) -> Iterator[str]:
    for name, cents in fired:
        yield f"{FAVOURS[name].title}: +{dollars(cents)}." if cents else f"{FAVOURS[name].title} had a hand in that."


class ChallengeTable(TerminalTable):
    _betting: ChallengeBetting

    def __init__(
        self, launch: Launch, challenge: Challenge, dialogue: Dialogue, asides: Callable[..., Asides], remarks: Remarks
    ) -> None:
        self._challenge = challenge
        house, seat = challenge.open_house(), challenge.seat
        super().__init__(launch._replace(casino=house), seat, dialogue, asides, remarks)
        aids = {word: reply for word, reply in self._words.asides().items() if word != "hint"}
        self._asides = {**asides(*rules_of(seat.game, seat.variant), HELP), **aids}

    def _choose_betting(self) -> ChallengeBetting:
        return ChallengeBetting(self._challenge, self._flow)

    @property
    def _run(self) -> Run:
        return self._challenge.require_run()

    def run(self) -> None:
        """Returns when the toll is due, or the gambler chooses to pay it."""
        flow, game = self._flow, self._game
        say(*self._casino.notices, f"{game.title}.", *self._challenge.table_lines())
        if flow.phase is Phase.DECIDE:
            say(*flow.step.view.story)
        with suppress(Paying):
            while not (flow.between_rounds and self._run.room_is_over):
                self._turn()

    def _reveal(self) -> None:
        super()._reveal()
        step = self._flow.step
        say(*rescues(self._run, step).values())
        if VENUES[self._game.id].rolls_on and not step.finished:
            self._flow.move(step.affordable[0])

    def _remark_on(self, events: Sequence[Event]) -> None:
        super()._remark_on(as_paid(events, self._run.played[-1]) if self._flow.step.finished else events)

    def _before_asking(self) -> None:
        if self._flow.between_rounds:
            say(" ".join(self._betting.outlook()))

    def _ask(self, question: str, take: Callable[[str], object], own_words: Sequence[str] = ()) -> None:
        """With no autoplay and no other table to get up for."""
        self._dialogue.ask(question, take, self._asides, {**self._words.last_resorts(), "hint": self._asides["hint"]})

    def _tell_result(self) -> None:
        run = self._run
        played = run.played[-1]
        verdict = result_line(played.staked, played.payout + played.tips)
        say(*fired_lines(run.fired), f"{verdict} Your purse holds {dollars(run.purse)}.")
