"""One room's table in the terminal. Hands are played as at any table; between them there is only the stake."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from game.cli.dialogue import Asides, Dialogue, say
from game.cli.remarks import Remarks
from game.cli.terminal_table import REBET, TerminalTable
from game.core.contract.bets import bet_text, check_bet, read_bet, read_stakes
from game.core.contract.catalog import rules_of
from game.core.contract.game import Bet, Limits
from game.core.house.flow import Phase
from game.core.house.launch import Launch
from game.core.values.errors import Refusal
from game.core.values.money import DOLLAR, dollars, percent
from game.core.values.phrases import is_amount
from game.core.values.typed import without_courtesies
from game.modes.challenge import FAVOURS, Challenge, Fired, Run
from game.modes.challenge.rooms import CHIP
from game.modes.challenge.venues import VENUES

PAY = ("pay", "pay toll", "pay the toll", "toll", "move on", "next room", "pay early")
AGAIN = ("", *REBET, "spin", "roll", "deal")
HELP = (
    "Press Enter to play your last bet again. An amount alone goes where your edge is said to be. "
    "Type pay to pay the toll and move on, and repeat to hear the round."
)


class _Paying(Exception):
    pass


def fired_lines(fired: Sequence[Fired]) -> Iterator[str]:
    for name, cents in fired:
        yield f"{FAVOURS[name].title}: +{dollars(cents)}." if cents else f"{FAVOURS[name].title} had a hand in that."


class ChallengeTable(TerminalTable):
    def __init__(
        self, launch: Launch, challenge: Challenge, dialogue: Dialogue, asides: Callable[..., Asides], remarks: Remarks
    ) -> None:
        self._challenge = challenge
        seat = challenge.seat
        super().__init__(launch._replace(casino=challenge.open_house()), seat, dialogue, asides, remarks)
        self._felt = None  # here even craps takes its bet before the round
        aids = {word: reply for word, reply in self._words.asides().items() if word != "hint"}
        self._asides = {**asides(*rules_of(seat.game, seat.variant), HELP), **aids}

    @property
    def _run(self) -> Run:
        return self._challenge.require_run()

    def run(self) -> None:
        """Returns when the toll is due, or the gambler chooses to pay it."""
        flow, game = self._flow, self._seat.game
        say(*self._challenge.open_house().notices, f"{game.title}.", *self._challenge.table_lines())
        if flow.phase is Phase.DECIDE:
            say(*flow.step.view.story)
        turns = {Phase.REVEAL: self._reveal, Phase.DECIDE: self._decide}
        with suppress(_Paying):
            while not (flow.between_rounds and self._run.room_is_over):
                turns.get(flow.phase, self._bet)()

    def _ask(self, question: str, take: Callable[[str], object], own_words: Sequence[str] = ()) -> None:
        """With no autoplay and no other table to get up for."""
        self._dialogue.ask(question, take, self._asides, {**self._words.last_resorts(), "hint": self._asides["hint"]})

    def _tell_result(self) -> None:
        run = self._run
        net = run.played[-1].net
        verdict = f"You {'win' if net > 0 else 'lose'} {dollars(abs(net))}." if net else "You break even."
        say(*fired_lines(run.fired), f"{verdict} Your purse holds {dollars(run.purse)}.")

    def _outlook(self) -> Iterator[str]:
        run = self._run
        room, terms = run.here, run.terms
        gap = room.toll - run.purse
        toll = f"{dollars(gap)} short of the toll" if gap > 0 else f"{dollars(-gap)} over the toll"
        pay = f" Type pay for a bonus of {dollars(run.early_bonus)}." if not run.why_not_pay else ""
        yield f"Round {run.moment.round} of {room.rounds}. You have {dollars(run.purse)}, {toll}.{pay}"
        if whisper := self._challenge.whisper:
            yield whisper
        if terms.multipliers:
            yield f"A win is multiplied by {round(terms.times, 2):g}."
        if terms.refunds:
            yield "A loss is handed back." if terms.refund == 1 else f"{percent(terms.refund, 0)} of a loss comes back."
        edge, spots = self._challenge.next_edge()
        yield f"Your edge is {'about ' if edge.simulated else ''}{edge}{spots}."

    def _usual_bet(self) -> Bet | None:
        """What Enter plays."""
        run, spots, last = self._run, self._seat.game.spots, self._flow.last_bet
        if last and sum(last.values()) <= run.purse:
            return last
        return {spots[0]: run.here.minimum} if len(spots) == 1 else None

    def _bet(self) -> None:
        room, game, usual = self._run.here, self._seat.game, self._usual_bet()
        spot, stake = VENUES[game.id].bets[0], 2 * room.minimum // DOLLAR
        example = f', such as "{spot} {stake}" or just "${stake}"' if len(game.spots) > 1 and not usual else ""
        again = f" (Enter for {bet_text(usual) if len(usual) <= 3 else 'the same'})" if usual else ""
        say(" ".join(self._outlook()))
        self._ask(f"Your bet, {dollars(room.minimum)} to {dollars(room.maximum)}{example}{again}?", self._take_bet)

    def _take_bet(self, answer: str) -> None:
        word = without_courtesies(answer)
        if word in PAY:
            if reason := self._run.why_not_pay:
                raise Refusal(reason)
            raise _Paying
        usual = self._usual_bet() if word in AGAIN else None
        bet = usual or self._read_bet(answer)
        if self._challenge.stakes:
            if len(bet) > 1:
                raise Refusal("This table takes one bet.")
            self._challenge.set_stake(sum(bet.values()))
            self._flow.seat = self._seat = self._challenge.seat
        self._flow.deal(bet)
        if answer and (self._is_an_amount(answer) or not any(map(str.isdecimal, answer))):
            say(f"You bet {bet_text(bet) if len(bet) <= 3 else dollars(sum(bet.values()))}.")

    def _is_an_amount(self, answer: str) -> bool:
        """At a table of many spots. A number of the wheel could be meant as either, so it is not."""
        game = self._seat.game
        return len(game.spots) > 1 and is_amount(answer) and answer not in game.spots

    def _read_bet(self, answer: str) -> Bet:
        """A table that takes one amount at a time is told that amount with the bet."""
        run, game = self._run, self._seat.game
        one_amount = bool(self._challenge.stakes)
        limits = Limits(run.here.minimum, run.here.maximum, CHIP) if one_amount else self._seat.limits
        if self._is_an_amount(answer):
            stake = read_stakes(game, limits, f"{answer} on {game.spots[0]}", run.purse)
            check_bet(game, limits, stake)
            return self._challenge.on_the_edge(sum(stake.values()))
        if one_amount and answer in game.spots:
            return {answer: run.stake}
        return read_bet(game, limits, answer, run.purse)
