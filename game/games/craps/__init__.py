"""Craps. `Craps(terms)` is the same game with another pay table or other dice."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import reduce
from typing import Any, Self

from game.api import DOLLAR, Bet, Chance, Event, Game, Limits, Refusal, Report, Stakes, read_bends
from game.games.craps import reports, typed, words
from game.games.craps.edges import edge, payouts
from game.games.craps.events import step_events
from game.games.craps.hand import DOWN, NOT_IN_THE_ALLEY, ROLL, Hand
from game.games.craps.lesson import STEPS, page_for
from game.games.craps.spots import IN_THE_ALLEY, SPOTS
from game.games.craps.terms import HOUSE, Terms

_ANY_STAKES = Limits(DOLLAR, 10**12)


class Craps(Game[Hand]):
    id = "craps"
    title = "Craps"
    order = 50
    spots: Sequence[str] = SPOTS
    round_extras = ("offers", "paid", "expected")
    opening_move = ROLL
    croupier = "gus"
    round_noun = "round"
    table_introduction = (
        "Start with the pass line: 7 or 11 pays, 2, 3 or 12 doesn't, and any other number must come again before a 7."
    )
    strategy = "roll until each bet has been decided once, taking down any that wins and stays up"
    full_table = "game.games.craps.scene.table:CrapsTable"
    furniture_picture = "game.games.craps.scene.tile:draw_furniture"
    shown_picture = "game.games.craps.scene.rolls:draw_rolls"
    aids = {
        "table": "the point and your chips",
        "next": "what each total from 2 to 12 would win or lose",
        "bets": "every spot, with its pay and its edge",
        "lesson": "the next step of a pass-line hand, explained",
    }
    first_visit_aid = "lesson"

    def __init__(self, terms: Terms = HOUSE) -> None:
        self.terms = terms
        self.rules = reports.rules_text(terms)

    def bent_by(self, variant: str, bends: Sequence[str]) -> Self:
        game = super().bent_by(variant, bends)
        game.terms = reduce(Terms.bent, read_bends(*game.variants)[1], self.terms)
        game.rules, game.spots = reports.rules_text(game.terms), IN_THE_ALLEY if game.terms.alley else SPOTS
        game.table_introduction = "These are Ernest's rules, so the usual advice is off. Point at a bet for its edge."
        return game

    def bare_table(self, variant: str, limits: Limits) -> Hand:
        return Hand(self.terms, limits)

    def deal(self, variant: str, bet: Bet, chance: Chance, carry: Any) -> Hand:
        return self.deal_at(_ANY_STAKES, variant, bet, chance, carry)

    def deal_at(self, limits: Limits, variant: str, bet: Bet, chance: Chance, carry: Any) -> Hand:
        return Hand(self.terms, limits, chance.below(2**128)).with_bet(bet).after(ROLL)

    def describe(self, round: Hand) -> Sequence[str]:
        return tuple(words.describe(round))

    def news_between(self, before: Hand, after: Hand) -> Sequence[str]:
        """Each move's story is its own, however like the last."""
        return self.describe(after)

    def events_between(self, before: Hand | None, after: Hand) -> Sequence[Event]:
        return step_events(after)

    def spot_return(self, variant: str, spot: str) -> Fraction:
        return 1 - edge(self.terms, spot)

    def payout_chances(self, variant: str, spot: str) -> Mapping[float, float] | None:
        if spot not in IN_THE_ALLEY:
            return None
        return {float(paid): float(chance) for paid, chance in payouts(self.terms, spot).items()}

    def choose(self, round: Hand, moves: Sequence[str]) -> str:
        return next((f"{DOWN} {bet.spot}" for bet in round.settled if bet.stays_up and bet.spot in round.chips), ROLL)

    def read_spot(self, text: str) -> Mapping[str, int]:
        spot = typed.read_spot(text)
        if self.terms.alley and spot not in self.spots:
            raise Refusal(NOT_IN_THE_ALLEY)
        return {spot: 1}

    def read_move(self, round: Hand, text: str) -> str:
        read = typed.read_line(round, text)
        return read.text if isinstance(read, Stakes) else read

    def read_at_the_felt(self, round: Hand, text: str) -> str | Stakes:
        return typed.read_line(round, text)

    def move_question(self, round: Hand) -> str:
        if self.terms.alley and round.rolls:
            return "Press Enter to roll."
        least = round.limits.minimum // DOLLAR
        return f'Your bets (such as "pass {least}"), odds, down (all, or such as "down field"), or roll?'

    def odds_report(self, variant: str) -> Report:
        return reports.odds_report(self.terms)

    def aid(self, word: str, variant: str, round: Any, carry: Any) -> Sequence[str]:
        if word == "bets":
            return reports.bet_lines(self.terms)
        if word == "lesson":
            page = page_for(round, typed=True)
            return [f"Lesson, {page.step} of {STEPS}. {page.title}. {page.text}"]
        return words.table_lines(round) if word == "table" else words.prospect_lines(round)


GAME = Craps()
