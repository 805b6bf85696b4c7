"""How each kind of table takes its bets in the terminal: one question, and what an answer to it does."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from game.cli.dialogue import Leave, say
from game.cli.stack_words import asks_for_the_stack, read_stack, stack_line, stack_question
from game.core.contract import vetting
from game.core.contract.bets import bet_question, bet_text, is_fixed, names_a_spot
from game.core.contract.game import Bet, has_bare_table
from game.core.contract.moves import playable_round
from game.core.house import sentences
from game.core.house.casino import Casino
from game.core.house.doors import GROUND_FLOOR_GAMES
from game.core.house.felt import Felt
from game.core.house.flow import Phase, TableFlow
from game.core.values.errors import Refusal
from game.core.values.money import DOLLAR, dollars
from game.core.values.typed import without_courtesies

START_OVER = ("", "s", "start", "start over")
REBET = ("rebet", "re-bet", "again", "same", "same again", "same bet", "repeat bet")
TRANSFER = ("t", "transfer table")
LEAVE = ("l",)


class Transfer(Exception):
    """Back to table select."""


def has_figure(answer: str) -> bool:
    return any(map(str.isdecimal, answer))


class Betting(ABC):
    takes_moves = False
    """Its question also stands during a round."""

    def __init__(self, casino: Casino, flow: TableFlow) -> None:
        self._casino, self._flow, self._game = casino, flow, flow.seat.game

    @abstractmethod
    def question(self) -> str: ...

    @abstractmethod
    def take(self, answer: str) -> None:
        """From a tidy answer. Raises Refusal."""

    @property
    def own_words(self) -> Sequence[str]:
        """Answers that come before the house's words."""
        return ()

    @property
    def waiting(self) -> Bet:
        """Chips that are laid for the next round."""
        return {}

    @property
    def round(self) -> Any:
        """For the game's aids: the open round, or else its bare table if it has one."""
        step, seat = self._casino.open_step, self._flow.seat
        return playable_round(step) if step else self._game.bare_table(seat.variant, seat.limits)

    def transfer(self) -> NoReturn:
        self._flow.stand_up()
        raise Transfer

    def _deal(self, bet: Bet, answer: str) -> None:
        self._flow.deal(bet)
        # After "max" or "rebet", the gambler has yet to hear the figure.
        if answer and not has_figure(answer) and not is_fixed(self._flow.seat.limits):
            say(f"You bet {dollars(sum(bet.values()))}.")

    def _go_on_by(self, answer: str, words: Sequence[str]) -> bool:
        """Do what the answer says, if it is one of these words."""
        word = without_courtesies(answer)
        if word not in words:
            return False
        if word in LEAVE:
            raise Leave
        if word in TRANSFER:
            self.transfer()
        elif word in REBET:
            self._deal(self._flow.bet_to_repeat(), answer)
        else:
            self._flow.start_over()
        return True


class PlainBetting(Betting):
    """A bet before each round, and after it a choice of what next."""

    def question(self) -> str:
        if self._flow.phase is Phase.RESULT:
            return "Start over (S or Enter), transfer table (T) or leave (L)?"
        with self._casino.blaming(self._game):
            return bet_question(self._game, self._flow.seat.limits)

    @property
    def own_words(self) -> Sequence[str]:
        return self._game.spots if self._flow.phase is Phase.BET else ()

    def take(self, answer: str) -> None:
        if self._flow.phase is Phase.RESULT:
            self._go_on(answer)
        else:
            self._take_bet(answer)

    def _take_bet(self, answer: str) -> None:
        if answer == "rebet" and answer not in self._game.spots:
            self._deal(self._flow.bet_to_repeat(), answer)
            return
        try:
            bet = self._casino.read_bet(self._flow.seat, answer)
        except Refusal:
            # On the ground floor, whatever is not a pick is asked for again.
            if self._game.id in GROUND_FLOOR_GAMES or not self._go_on_by(answer, (*REBET, *TRANSFER, *LEAVE)):
                raise
        else:
            self._deal(bet, answer)

    def _go_on(self, answer: str) -> None:
        if self._go_on_by(answer, (*START_OVER, *REBET, *TRANSFER, *LEAVE)):
            return
        game, limits = self._game, self._flow.seat.limits
        with self._casino.blaming(game, may_refuse=True):
            is_a_bet = names_a_spot(game, limits, answer)
        if is_a_bet:
            try:
                bet = self._casino.read_bet(self._flow.seat, answer)
            except Refusal:
                if has_figure(answer) and not is_fixed(limits):  # it was meant as a bet, so say what is wrong with it
                    raise
            else:
                self._deal(bet, answer)
                return
        example = "" if is_fixed(limits) else f', or a bet such as "{game.spots[-1]} {limits.minimum // DOLLAR}"'
        raise Refusal(f"{sentences.NEXT_CHOICES} You can also type rebet{example}.")


class FeltBetting(Betting):
    """Where chips are laid at any time, one question stands before, during and after a round."""

    takes_moves = True

    def __init__(self, casino: Casino, flow: TableFlow, reveal: Callable[[], None]) -> None:
        """`reveal` tells of a step, for an answer that makes two."""
        super().__init__(casino, flow)
        self._felt, self._reveal = Felt(casino, flow), reveal

    @property
    def waiting(self) -> Bet:
        return self._felt.waiting

    @property
    def round(self) -> Any:
        return self._felt.round

    def question(self) -> str:
        with self._casino.blaming(self._game):
            return vetting.sentence(self._game.move_question(self._felt.round), "move_question()")

    def take(self, answer: str) -> None:
        game, felt, word = self._game, self._felt, without_courtesies(answer)
        if word in REBET:
            self._flow.stand_up()
            if felt.waiting:
                raise Refusal(f"There are chips on the table already. Type {game.opening_move} to play them.")
            say(f"You bet {bet_text(felt.deal(self._flow.bet_to_repeat()).bet)}.")
        elif not (answer and self._go_on_by(answer, (*START_OVER, *TRANSFER, *LEAVE))):
            bets = re.sub(rf"[,;]? (?:and |then )*{re.escape(game.opening_move)}$", "", word)
            if not felt.play(felt.read(bets)):
                with self._casino.blaming(game):
                    say(*vetting.sentences(game.describe(felt.round), "describe()"))
            if bets != word and felt.round.chips:
                if self._flow.phase is Phase.REVEAL:
                    self._reveal()
                felt.play(game.opening_move)


class StackBetting(Betting):
    """Where the stack goes from hand to hand, there is no bet to ask for."""

    def question(self) -> str:
        self._casino.admit(self._flow.seat)
        return stack_question(self._flow.stack)

    def take(self, answer: str) -> None:
        if asks_for_the_stack(answer):
            say(stack_line(self._flow.stack))
        elif not self._go_on_by(answer, (*REBET, *TRANSFER, *LEAVE)):
            self._flow.deal(read_stack(self._flow.stack, answer))


def betting_at(casino: Casino, flow: TableFlow, reveal: Callable[[], None]) -> Betting:
    if has_bare_table(flow.seat.game):
        return FeltBetting(casino, flow, reveal)
    return StackBetting(casino, flow) if flow.seat.game.buys_in else PlainBetting(casino, flow)
