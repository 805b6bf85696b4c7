"""One hand, which is a round. A move is one seat's action: the player's as "raise 6", another's as "rex: raise 6"."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from game.api import DECK, DOLLAR, Chance, Limits, Refusal, Shown, card_sign, dollars, plain_amount, quoted
from game.games.holdem import BLINDS, FULL_STACK
from game.games.holdem.betting import BOARD_SIZES, CALL, CHECK, FOLD, RIVER, Betting
from game.games.holdem.cards.equity import Chances
from game.games.holdem.cards.ranking import Cards, best_five, hand_name
from game.games.holdem.cast import YOU, Character, seated
from game.games.holdem.memory import Memory
from game.games.holdem.pots import Pot, pots_of
from game.games.holdem.showdown import Ending, chances_on, ending_of, fair_share, is_all_in

ALL_IN = "all-in"
_WITH_AMOUNT = re.compile(r"(bet|raise) (\d{1,13})(?:\.(\d\d))?", re.ASCII)


def signs(cards: Cards) -> str:
    return " ".join(map(card_sign, cards))


@dataclass(frozen=True)
class Hand:
    table: int
    players: tuple[Character, ...]
    """By seat, clockwise from the player."""
    holes: tuple[Cards, ...]
    """Secret, but for those in `face_up`, until the hand is replayed."""
    full_board: Cards
    """Secret, but for `board`."""
    betting: Betting
    memory: Memory
    """As it was before this hand."""
    whims: int = 0
    """The seed of the opponents' choices. It has nothing to do with the cards."""

    @classmethod
    def deal(cls, table: int, seats: int, stack: int, chance: Chance, memory: Memory) -> "Hand":
        players, blinds = seated(table, seats), BLINDS[table]
        cards, button, whims = tuple(chance.sample(DECK, 2 * seats + 5)), chance.below(seats), chance.below(2**32)
        if memory.table == table:
            button = (memory.button + 1) % seats
        else:
            memory = memory._replace(stacks=(FULL_STACK * blinds[1],) * seats)
        stacks = [
            left if left >= player.tops_up_under * blinds[1] else FULL_STACK * blinds[1]
            for player, left in zip(players, memory.stacks, strict=True)
        ]
        stacks[YOU] = stack
        holes = tuple(cards[2 * seat : 2 * seat + 2] for seat in range(seats))
        return cls(table, players, holes, cards[-5:], Betting.begin(stacks, button, blinds), memory, whims)

    # What there is to see.

    @property
    def finished(self) -> bool:
        return self.betting.turn is None

    @property
    def starting_stacks(self) -> tuple[int, ...]:
        return tuple(stack + put for stack, put in zip(self.betting.stacks, self.betting.put, strict=True))

    @property
    def bought_in(self) -> dict[int, int]:
        """The opponents who added to their stacks before this hand, each with how much."""
        added = enumerate(now - was for now, was in zip(self.starting_stacks, self.memory.stacks, strict=False))
        return {seat: cents for seat, cents in added if cents and seat != YOU}

    @property
    def street(self) -> int:
        """How far the board has been dealt. After an all-in that is further than the betting went."""
        return RIVER if is_all_in(self.betting) else self.betting.street

    def board_on(self, street: int) -> Cards:
        return self.full_board[: BOARD_SIZES[street]]

    @property
    def board(self) -> Cards:
        return self.board_on(self.street)

    @property
    def pots(self) -> list[Pot]:
        return pots_of(self.betting)

    @cached_property
    def ending(self) -> Ending:
        """Of a finished hand."""
        return ending_of(self.betting, self.holes, self.full_board)

    @property
    def face_up(self) -> dict[int, Cards]:
        """The cards that the player may see, by seat."""
        return {seat: self.holes[seat] for seat in (YOU, *(self.ending.showing if self.finished else ()))}

    def name_of(self, seat: int, street: int | None = None) -> str:
        """Such as "a pair of kings", with the board as it is or was."""
        return hand_name(self.board_on(self.street if street is None else street) + self.holes[seat])

    def five_of(self, seat: int) -> Cards:
        """The cards that play. A hole card does so only if the board has none as good."""
        return best_five(self.board + self.holes[seat])

    @cached_property
    def all_in_chances(self) -> dict[int, dict[int, Chances]]:
        """If the cards were turned up before the river: for that street and each after it, each seat's chances."""
        if not is_all_in(self.betting) or self.betting.street == RIVER:
            return {}
        streets = range(self.betting.street, RIVER + 1)
        return {street: chances_on(street, self.betting.live, self.holes, self.full_board) for street in streets}

    def history(self) -> list["Hand"]:
        """The hand at every moment so far: with the blinds posted, and then after each action."""
        betting = Betting.begin(self.starting_stacks, self.betting.button, self.betting.blinds)
        moments = [replace(self, betting=betting)]
        for action in self.betting.actions[2:]:
            if action.raises:
                betting = betting.raise_to(action.total)
            else:
                betting = betting.fold() if action.kind == FOLD else betting.call()
            moments.append(replace(self, betting=betting))
        return moments

    # The contract.

    @property
    def _mover(self) -> str:
        return "" if self.betting.actor == YOU else f"{self.players[self.betting.actor].id}: "

    def move(self, kind: str, total: int = 0) -> str:
        """The move, for whoever's turn it is. A bet or a raise takes its total."""
        amount = f" {plain_amount(total)}" if total else ""
        return f"{self._mover}{kind}{amount}"

    @property
    def moves(self) -> tuple[str, ...]:
        """A check and a call are never both among them."""
        if self.finished:
            return ()
        kinds = (FOLD, CALL if self.betting.owed else CHECK, *([ALL_IN] if self.betting.raise_range else []))
        return tuple(map(self.move, kinds))

    @property
    def offers(self) -> Mapping[str, Limits]:
        allowed = None if self.finished else self.betting.raise_range
        return {self.move(self.betting.raise_word): Limits(*allowed, 1)} if allowed else {}

    def after(self, move: str) -> "Hand":
        if not move.startswith(self._mover):
            raise Refusal(f"It is {self.players[self.betting.actor].name}'s turn.")
        betting = _after(self.betting, move.removeprefix(self._mover))
        return Hand(self.table, self.players, self.holes, self.full_board, betting, self.memory, self.whims)

    @property
    def staked(self) -> int:
        return self.betting.put[YOU]

    @property
    def payout(self) -> int:
        return self.ending.stacks[YOU] - self.betting.stacks[YOU] if self.finished else 0

    @property
    def uncalled(self) -> int:
        return self.ending.returned.get(YOU, 0)

    @cached_property
    def all_in_luck(self) -> float:
        """What the player won, less what the pots were worth to them when the cards were turned up."""
        fair = fair_share(self.betting, self.holes, self.full_board)
        return 0.0 if fair is None else self.ending.won[YOU] - fair

    @property
    def expected(self) -> float:
        return self.payout - self.staked - self.all_in_luck if self.finished else 0.0

    @property
    def shown(self) -> Shown:
        others = {self.players[seat].id: cards for seat, cards in self.face_up.items() if seat != YOU}
        return {"hand": self.holes[YOU], "board": self.board, **others}

    @property
    def outcome(self) -> str:
        cards = " ".join(self.holes[YOU])
        if YOU not in self.betting.live:
            return f"{cards}: folded"
        seen = f"{cards} on {' '.join(self.board)}" if self.board else cards
        return f"{seen}: {'all folded' if len(self.betting.live) == 1 else self.name_of(YOU)}"


def _after(betting: Betting, move: str) -> Betting:
    if move == FOLD:
        return betting.fold()
    if move == CHECK and betting.owed:
        raise Refusal(f"You cannot check: it is {dollars(betting.owed)} to call.")
    if move == CALL and not betting.owed:
        raise Refusal("There is nothing to call.")
    if move in (CHECK, CALL):
        return betting.call()
    if move == ALL_IN:
        return betting.raise_to(betting.all_in_total)
    if sized := _WITH_AMOUNT.fullmatch(move):
        return betting.raise_to(int(sized[2]) * DOLLAR + int(sized[3] or 0))
    raise Refusal(f"{quoted(move)} is not a move here.")
