"""What can be asked for at a table in the terminal, besides a bet or a move: the coach, a game's aids, the hand."""

import re
from collections.abc import Sequence
from functools import partial

from game.cli import stack_words
from game.cli.betting import Betting
from game.cli.dialogue import Asides
from game.core.contract.catalog import aids_of, has_coach, rules_of
from game.core.contract.game import overrides
from game.core.contract.teaching import CHART, COUNT, EXACT
from game.core.contract.vetting import sentences
from game.core.house.casino import advice_on, move_name
from game.core.house.coach import Counsel, yardstick_at
from game.core.house.count_checks import CountChecks
from game.core.house.flow import Phase, TableFlow
from game.core.house.launch import Launch
from game.core.house.settings import COACH_MODES
from game.core.save.history import Scope
from game.core.values.cards import with_signs
from game.core.values.errors import Refusal
from game.core.values.money import signed
from game.core.values.typed import capitalised, listed, quoted, whole_number, without_courtesies

HINTED_MOVES = 5
LISTED_MISTAKES = 5
LISTED_REPLAYS = 10
_REPLAY = re.compile(r"(?:replay|view|v)(?![a-z])(?: the)?(?: last)?(?: hand| round)? ?#?(.*)")
_NO_HAND = "No hand has been finished yet."
_GRADED_BY = {CHART: "the chart", COUNT: "the chart and the count", EXACT: "exact values"}


class TableWords:
    def __init__(self, launch: Launch, flow: TableFlow, betting: Betting) -> None:
        self._betting = betting
        self._casino = launch.casino
        self._settings = launch.settings.values
        self._flow = flow
        self._game = flow.seat.game
        self._estimates = overrides(self._game, "coach_estimate")
        self._retells = overrides(self._game, "retell_face_up")
        self.count_checks = CountChecks(self._settings)
        self.teaching = False
        self._page: Sequence[str] = ()

    def help_lines(self) -> list[str]:
        lines = [
            *rules_of(self._game, self._flow.seat.variant),
            stack_words.HELP
            if self._game.buys_in
            else "In place of a bet, or straight after a round, rebet plays the last bet again.",
            "Type repeat to hear the round again, and transfer to go to table select.",
        ]
        if has_coach(self._game):
            lines.append("Type hint for advice, and mistakes for what your choices have cost.")
            lines.append("Type coach review, coach request or coach off to set the coach.")
        if self._estimates:
            lines.append("Type hint for the coach's estimate, and coach off or coach request to set the coach.")
        if self._retells:
            lines.append("Type replay for the last hand with every card face up, or replays to choose an earlier one.")
        if self._game.yardsticks:
            words = listed([f"coach {each}" for each in (*self._game.yardsticks, EXACT)])
            lines.append(f"Type {words} to choose what the coach grades by.")
        if COUNT in self._game.yardsticks:
            lines.append("Type count ask to be asked for the count now and then, and count off to stop that.")
        return lines + [f"Type {word} for {what}." for word, what in aids_of(self._game).items()]

    def asides(self) -> Asides:
        coaching: Asides = {
            "hint": self._hint,
            **{f"coach {mode}": partial(self._set_coach, mode) for mode in COACH_MODES},
            **{
                f"{word} {each}": partial(self._set_yardstick, each)
                for word in ("coach", "yardstick")
                for each in _GRADED_BY
            },
        }
        checking = {f"count {word}": partial(self._check_count, word == "ask") for word in ("ask", "off")}
        return {
            **(checking if COUNT in self._game.yardsticks else {}),
            **(coaching if has_coach(self._game) or self._estimates else {}),
            **({"replays": self._replays} if self._retells else {}),
            **{word: partial(self._aid, word) for word in aids_of(self._game)},
        }

    def last_resorts(self) -> Asides:
        """A game may have a use of its own for these words, and then has them."""
        words = {"repeat": self._repeat, "mistakes": self._mistakes, "hint": self._hint}
        return {word: reply for word, reply in words.items() if word not in aids_of(self._game)}

    def _set_coach(self, mode: str) -> Sequence[str]:
        self._settings.coach = mode
        return [f"The coach is set to {mode}."]

    def _set_yardstick(self, yardstick: str) -> Sequence[str]:
        self._settings.yardstick, here = yardstick, yardstick_at(self._game, yardstick)
        instead = "" if here == yardstick else f" At {self._game.title} that means {_GRADED_BY[here]}."
        return [f"The coach grades by {_GRADED_BY[yardstick]}.{instead}"]

    def _check_count(self, wanted: bool) -> Sequence[str]:
        self.count_checks.wanted = wanted
        return [f"The coach will {'ask you for the count now and then' if wanted else 'not ask you for the count'}."]

    def _hint(self) -> Sequence[str]:
        step = self._casino.open_step
        if not (has_coach(self._game) or self._estimates):
            return [f"{self._game.title} has no coach."]
        if self._settings.coach == "off":
            return ["The coach is off. Type coach request to turn it on."]
        with self._casino.blaming(self._game):
            if step and self._estimates:
                return sentences(self._game.coach_estimate(step.round), "coach_estimate()")
            advice = step and advice_on(step)
            if step is None or advice is None:
                return ["There is no move to advise on."]
            counsel = Counsel.on(step, advice, self._settings.yardstick)
            lines = [" ".join(filter(None, (counsel.says(), counsel.reason(), "On average:")))]
            for move in counsel.ranked[:HINTED_MOVES]:
                name = move_name(step, move)
                typed = "" if name == move else f" ({move})"
                about = "about " if move in advice.approximate else ""
                lines.append(f"{capitalised(name)}{typed}: {about}{signed(advice.values[move])}.")
        return lines

    def _aid(self, word: str) -> Sequence[str]:
        seat = self._flow.seat
        carry = self._casino.carry(seat)
        with self._casino.blaming(self._game, may_refuse=True):
            round = self._betting.round
            just_cleared = self._flow.phase is Phase.RESULT and round is not None and not self._betting.waiting
            if word == self._game.first_visit_aid and just_cleared:
                round = self._flow.step.round  # how it ended is the lesson's last page
            return sentences(list(self._game.aid(word, seat.variant, round, carry)), "aid()")

    def lesson_news(self) -> Sequence[str]:
        """A first visit follows the game's `first_visit_aid` unasked, until a round with a move in it has ended."""
        if not (self.teaching and self._settings.chatter and self._game.first_visit_aid in aids_of(self._game)):
            return []
        before, self._page = self._page, self._aid(self._game.first_visit_aid)
        self.teaching = not (self._flow.phase is Phase.RESULT and self._flow.before)
        return [] if self._page == before else self._page

    def _repeat(self) -> Sequence[str]:
        if self._flow.after is None:
            return ["Nothing has been played at this table yet."]
        story = self._flow.step.view.story
        return story if self._flow.phase is Phase.DECIDE else [*story, self._flow.result_line]

    def _replays(self) -> Sequence[str]:
        records = self._casino.latest_rounds(self._game, LISTED_REPLAYS)
        lines = [f"{record.id}. {with_signs(record.outcome)}, {signed(record.net)}." for record in records]
        return [*lines, f"Type replay and a number, such as replay {records[0].id}."] if records else [_NO_HAND]

    def replay(self, answer: str) -> Sequence[str]:
        """Nothing, unless the answer asks for a finished round to be told again."""
        asked = self._retells and _REPLAY.fullmatch(without_courtesies(answer))
        if not asked:
            return ()
        if not asked[1]:
            record = next(iter(self._casino.latest_rounds(self._game, 1)), None)
        else:
            record = self._casino.history.finished(Scope(game=self._game.id), whole_number(asked[1]) or 0)
            if record is None:
                raise Refusal(f"{quoted(asked[1])} is not the number of a finished hand. Type replays for a list.")
        if record is None:
            raise Refusal(_NO_HAND)
        round = self._casino.replay(record)
        with self._casino.blaming(self._game):
            return [f"Round {record.id}, face up:", *sentences(self._game.retell_face_up(round), "retell_face_up()")]

    def _mistakes(self) -> Sequence[str]:
        """The costliest of this game and visit, the open round's included."""
        if self._estimates:
            return [f"No move is graded at {self._game.title}, because the coach can only estimate."]
        rounds = self._casino.history.costliest(Scope(self._casino.visit, self._game.id), LISTED_MISTAKES)
        decisions = [decision for record in rounds for decision in record.decisions]
        if step := self._casino.open_step:
            decisions += step.decisions
        mistakes = sorted((decision for decision in decisions if decision.mistake), key=lambda made: -made.mistake)
        if not mistakes:
            return [f"You have made no mistakes at {self._game.title} this visit."]
        return [
            f"Your mistakes at {self._game.title} this visit, the costliest first:",
            *(f"With {with_signs(made.position)}. {made.lesson}" for made in mistakes[:LISTED_MISTAKES]),
        ]
