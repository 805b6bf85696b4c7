"""No-limit Texas Hold'em against five characters.

Every launch imports this file, so it imports the rest of the game, and numpy with it, only when that is first needed.
"""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from game.api import DOLLAR, Bet, Chance, Event, Game, Limits, Report

if TYPE_CHECKING:
    from game.games.holdem.hand import Hand

BLINDS = {1: (50, 100), 2: (100, 200), 3: (200, 500)}
"""By table, in cents."""
SHORTEST, FULL_STACK = 10, 100
"""In big blinds: the least that anybody starts a hand with, and the most that anybody buys in for."""
_TABLE_OF_AMOUNT = {10 * DOLLAR: 1, 50 * DOLLAR: 2, 100 * DOLLAR: 3}


def seats_of(variant: str) -> int:
    return int(variant[0])


def table_of(limits: Limits) -> int:
    return max(table for table, (_, big) in BLINDS.items() if table == 1 or SHORTEST * big <= limits.minimum)


class Holdem(Game["Hand"]):
    id = "holdem"
    title = "Texas Hold'em"
    rules = (
        "You get two cards, and share five with the table: three on the flop, then the turn and the river. There is a "
        "round of betting before the flop and after each. The best five cards take the pot, unless everybody else has "
        "folded. The house takes none of it.\n"
        "Fold gives up the hand. Check stays in for nothing, when nobody has bet. Call matches a bet, and raise makes "
        "it larger, up to all your chips. Two players in turn must open with small bets, the blinds.\n"
        "From the best: a straight flush (five in a row, of one suit), four of a kind, a full house (three of a kind "
        "and a pair), a flush (five of one suit), a straight (five in a row), three of a kind, two pair, a pair, and "
        "the highest card. Suits never rank.\n"
        "You sit with 40 to 100 big blinds, or all that you have. Your stack goes from hand to hand, can be topped up "
        "between hands, and stays part of your balance. With under ten big blinds you buy in again.\n"
        "A raise is at least the last full bet or raise, and you name its total. An all-in for less does not reopen "
        "the betting to those who have acted. An uncalled bet comes back, and each side pot goes to the best hand "
        "that paid into it."
    )
    variants = {
        "6-seats": "Six seats", "5-seats": "Five seats", "4-seats": "Four seats", "3-seats": "Three seats",
        "2-seats": "Heads up",
    }  # fmt: skip
    spots = ("stack",)
    buys_in = True
    least_buy_in = 0.4  # a shorter stack can win by going all in without thought
    round_extras = ("offers", "expected", "uncalled")
    order = 80
    full_table = "game.games.holdem.scene.table:HoldemTable"
    furniture_picture = "game.games.holdem.scene.tile:draw_furniture"
    replay = "game.games.holdem.scene.replay:slides_of"
    edge_in_words = "No house edge"
    table_introduction = (
        "Two cards of your own and five to share. The house takes nothing: you play the others, so watch how they bet."
    )
    strategy = "the coach's advice"
    simulation_bots = {
        "coach": strategy,
        "always-call": "check or call, whatever the cards",
        "always-raise": "the least bet or raise at every turn, whatever the cards",
        "all-in": "all in at once, whatever the cards",
        "nit": "all in with a pair of jacks or better or ace-king, and otherwise check or fold",
    }
    aids = {"table": "each seat's stack, and the pots", "players": "what you have seen of each opponent"}

    def limits(self, table_amount: int) -> Limits:
        big_blind = BLINDS[_TABLE_OF_AMOUNT[table_amount]][1]
        return Limits(SHORTEST * big_blind, FULL_STACK * big_blind, 1)

    def table_blinds(self, limits: Limits) -> tuple[int, int]:
        return BLINDS[table_of(limits)]

    def deal(self, variant: str, bet: Bet, chance: Chance, carry: Any) -> "Hand":
        """At table 1."""
        return self.deal_at(self.limits(min(_TABLE_OF_AMOUNT)), variant, bet, chance, carry)

    def deal_at(self, limits: Limits, variant: str, bet: Bet, chance: Chance, carry: Any) -> "Hand":
        from game.games.holdem.hand import Hand
        from game.games.holdem.memory import Memory

        return Hand.deal(table_of(limits), seats_of(variant), sum(bet.values()), chance, Memory(**carry or {}))

    def opponents_move(self, round: "Hand") -> str | None:
        from game.games.holdem.opponents import opponents_move

        return opponents_move(round)

    def carry(self, round: "Hand") -> Any:
        from game.games.holdem.opponents import memory_after

        return memory_after(round)._asdict()

    def describe(self, round: "Hand") -> Sequence[str]:
        from game.games.holdem.words import story

        return tuple(story(round))

    def news_between(self, before: "Hand", after: "Hand") -> Sequence[str]:
        """The story only grows."""
        return self.describe(after)[len(self.describe(before)) :]

    def retell_face_up(self, round: "Hand") -> Sequence[str]:
        from game.games.holdem.words import face_up

        return tuple(face_up(round))

    def hand_history(self, round: "Hand") -> Mapping[str, Any]:
        from game.games.holdem.phh import hand_history

        return hand_history(round)

    def events_between(self, before: "Hand | None", after: "Hand") -> Sequence[Event]:
        from game.games.holdem.events import step_events

        return step_events(before, after)

    def coach_estimate(self, round: "Hand") -> Sequence[str]:
        from game.games.holdem.coach import estimate_lines

        return estimate_lines(round)

    def choose(self, round: "Hand", moves: Sequence[str]) -> str:
        return self.bot_move("coach", round)

    def bot_move(self, bot: str, round: "Hand") -> str:
        from game.games.holdem.bots import BOTS

        return BOTS[bot](round)

    def read_move(self, round: "Hand", text: str) -> str:
        from game.games.holdem.typed import read_move

        return read_move(round, text)

    def move_question(self, round: "Hand") -> str:
        from game.games.holdem.words import question

        return question(round)

    def aid(self, word: str, variant: str, round: "Hand | None", carry: Any) -> Sequence[str]:
        from game.games.holdem import words
        from game.games.holdem.memory import Memory

        if round:
            return list(
                words.table_lines(round) if word == "table" else words.player_lines(round.players, round.memory)
            )
        return list(words.between_hands(word, seats_of(variant), Memory(**carry or {})))

    def odds_report(self, variant: str) -> Report:
        from game.games.holdem.reports import odds_report

        return odds_report(f"{self.title}: {self.variants[variant]}", seats_of(variant))

    def equity_report(self, hand: str, versus: Sequence[str], board: str | None) -> Report:
        from game.games.holdem.reports import equity_report

        return equity_report(hand, versus, board)


GAME = Holdem()
