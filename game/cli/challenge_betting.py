"""The stake at a table of the Challenge. Here even craps takes its bet before the round."""

from collections.abc import Iterator

from game.cli.betting import REBET, Betting, has_figure
from game.cli.dialogue import say
from game.core.contract.bets import bet_text, check_bet, read_bet, read_stakes
from game.core.contract.game import Bet, Limits
from game.core.house.flow import TableFlow
from game.core.values.errors import Refusal
from game.core.values.money import DOLLAR, dollars, percent
from game.core.values.phrases import is_amount
from game.core.values.typed import without_courtesies
from game.modes.challenge import Challenge, Run
from game.modes.challenge.rooms import CHIP
from game.modes.challenge.venues import VENUES

PAY = ("pay", "pay toll", "pay the toll", "toll", "move on", "next room", "pay early")
AGAIN = ("", *REBET, "spin", "roll", "deal")


class Paying(Exception):
    """The gambler pays the toll early."""


class ChallengeBetting(Betting):
    def __init__(self, challenge: Challenge, flow: TableFlow) -> None:
        super().__init__(challenge.open_house(), flow)
        self._challenge = challenge

    @property
    def _run(self) -> Run:
        return self._challenge.require_run()

    def outlook(self) -> Iterator[str]:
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
        run, spots, last = self._run, self._game.spots, self._flow.last_bet
        if last and sum(last.values()) <= run.purse:
            return last
        return {spots[0]: run.here.minimum} if len(spots) == 1 else None

    def question(self) -> str:
        room, game, usual = self._run.here, self._game, self._usual_bet()
        spot, stake = VENUES[game.id].bets[0], 2 * room.minimum // DOLLAR
        example = f', such as "{spot} {stake}" or just "${stake}"' if len(game.spots) > 1 and not usual else ""
        again = f" (Enter for {bet_text(usual) if len(usual) <= 3 else 'the same'})" if usual else ""
        return f"Your bet, {dollars(room.minimum)} to {dollars(room.maximum)}{example}{again}?"

    def take(self, answer: str) -> None:
        word = without_courtesies(answer)
        if word in PAY:
            if reason := self._run.why_not_pay:
                raise Refusal(reason)
            raise Paying
        usual = self._usual_bet() if word in AGAIN else None
        bet = usual or self._read_bet(answer)
        if self._challenge.stakes:
            if len(bet) > 1:
                raise Refusal("This table takes one bet.")
            self._challenge.set_stake(sum(bet.values()))
            self._flow.seat = self._challenge.seat
        self._flow.deal(bet)
        if answer and (self._is_an_amount(answer) or not has_figure(answer)):
            say(f"You bet {bet_text(bet) if len(bet) <= 3 else dollars(sum(bet.values()))}.")

    def _is_an_amount(self, answer: str) -> bool:
        """At a table of many spots. A number of the wheel could be meant as either, so it is not."""
        game = self._game
        return len(game.spots) > 1 and is_amount(answer) and answer not in game.spots

    def _read_bet(self, answer: str) -> Bet:
        """A table that takes one amount at a time is told that amount with the bet."""
        run, game = self._run, self._game
        one_amount = bool(self._challenge.stakes)
        limits = Limits(run.here.minimum, run.here.maximum, CHIP) if one_amount else self._flow.seat.limits
        if self._is_an_amount(answer):
            stake = read_stakes(game, limits, f"{answer} on {game.spots[0]}", run.purse)
            check_bet(game, limits, stake)
            return self._challenge.on_the_edge(sum(stake.values()))
        if one_amount and answer in game.spots:
            return {answer: run.stake}
        return read_bet(game, limits, answer, run.purse)
