"""Terminal play at one table: bet, decide, result, and what next."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from game.cli.betting import Betting, Transfer, betting_at
from game.cli.dialogue import Asides, Dialogue, Leave, say
from game.cli.remarks import Remarks
from game.cli.table_words import TableWords
from game.cli.wheel_words import WheelWords
from game.core.contract.bets import terms_text
from game.core.contract.game import Event
from game.core.contract.moves import move_question
from game.core.contract.step import Seat
from game.core.contract.teaching import CountCheck
from game.core.house import sentences
from game.core.house.flow import Phase, TableFlow
from game.core.house.launch import Launch
from game.core.values.errors import Denied, Refusal
from game.core.values.money import dollars
from game.core.values.typed import without_courtesies


class TerminalTable:
    def __init__(
        self, launch: Launch, seat: Seat, dialogue: Dialogue, asides: Callable[..., Asides], remarks: Remarks
    ) -> None:
        self._casino = launch.casino
        self._settings = launch.settings.values
        self._game = seat.game
        self._dialogue = dialogue
        self._remarks = remarks
        self._flow = TableFlow(self._casino, seat)
        self._betting = self._choose_betting()
        self._words = TableWords(launch, self._flow, self._betting)
        self._wheel_words = WheelWords(self._casino, self._flow, self._reveal)
        help_lines = (*self._words.help_lines(), *self._wheel_words.help_lines())
        self._asides: Asides = {**asides(*help_lines), "transfer": self._betting.transfer, **self._words.asides()}

    def _choose_betting(self) -> Betting:
        return betting_at(self._casino, self._flow, self._reveal)

    def run(self) -> None:
        """Returns when the gambler is to go back to table select."""
        flow, game = self._flow, self._game
        say(f"{game.title}, table {flow.seat.table}: {terms_text(game, flow.seat.limits)}.")
        self._words.teaching = self._remarks.introduce(game)
        if flow.phase is Phase.DECIDE:
            say(*flow.step.view.story)
        try:
            with suppress(Transfer):
                while True:
                    self._turn()
        except Denied as denial:
            say(str(denial))

    def _turn(self) -> None:
        if self._flow.phase is Phase.REVEAL:
            self._reveal()
            return
        self._before_asking()
        if self._flow.phase is Phase.DECIDE and not self._betting.takes_moves:
            self._decide()
        else:
            self._ask(self._betting.question(), self._betting.take, self._betting.own_words)

    def _before_asking(self) -> None:
        if self._flow.out_of_money:
            say(sentences.OUT_OF_MONEY)
            raise Leave
        say(*self._words.lesson_news())
        if self._flow.phase is Phase.RESULT:
            with self._casino.blaming(self._game):
                check = self._words.count_checks.due(self._flow.step)
            if check:
                self._ask(f"Coach: {check.question} (Enter skips.)", partial(self._take_count, check))

    def _ask(self, question: str, take: Callable[[str], object], own_words: Sequence[str] = ()) -> None:
        """A game's own spots and moves come before the house's words."""

        def take_or_get_up(answer: str) -> None:
            try:
                if retold := self._words.replay(answer):
                    say(*retold)
                    return
                take(answer)
            except Denied as denial:
                say(str(denial))
                raise Transfer from None
            except Refusal:
                if not (self._flow.between_rounds and self._wheel_words.take(self._dialogue.last_line)):
                    raise

        asides = {word: reply for word, reply in self._asides.items() if word not in own_words}
        self._dialogue.ask(question, take_or_get_up, asides, self._words.last_resorts())

    def _decide(self) -> None:
        step = self._flow.step
        with self._casino.blaming(self._game):
            question = move_question(step)
        self._ask(question, self._take_move, list(step.view.prices))

    def _take_move(self, answer: str) -> None:
        self._flow.move(self._casino.read_move(answer), yardstick=self._settings.yardstick)

    def _take_count(self, check: CountCheck, answer: str) -> None:
        from game.modes.school.marking import read_number  # late, as few sittings need the school

        if without_courtesies(answer) in ("", "skip"):
            return
        if (count := read_number(answer)) % 1:
            raise Refusal("The count is a whole number, such as 3 or -2.")
        say(self._words.count_checks.mark(check, int(count)))

    def _reveal(self) -> None:
        """Tell the latest step: the coach's review, the story, the result."""
        step = self._flow.step
        say(*self._flow.news(reviewed=self._settings.coach == "review"))
        events = self._flow.end_reveal()
        if step.finished:
            self._tell_result()
        elif self._betting.takes_moves:
            say(f"You have {dollars(self._flow.balance)} besides those chips.")
        self._remark_on(events)

    def _remark_on(self, events: Sequence[Event]) -> None:
        self._remarks.answer(self._game, events)

    def _tell_result(self) -> None:
        say(f"{self._flow.result_line} You have {dollars(self._flow.balance)}.")
