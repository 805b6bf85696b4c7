"""Blackjack. The analysis needs numpy, so it is imported only when the coach or the odds are first asked for."""

from collections.abc import Sequence
from typing import Any, Self

from game.api import (
    DOLLAR,
    Advice,
    Bet,
    Chance,
    CountCheck,
    Drill,
    Event,
    Game,
    Index,
    Limits,
    Refusal,
    Report,
    Ruling,
    Variant,
    dollars,
    listed,
    name_key,
    tidy,
)
from game.games.blackjack import rule_words, rulings, shoe, words
from game.games.blackjack.book import chart_of, return_of
from game.games.blackjack.chart import chart_move
from game.games.blackjack.chart_report import chart_report
from game.games.blackjack.counting import COUNTS, count_check
from game.games.blackjack.events import step_events
from game.games.blackjack.posing import posed
from game.games.blackjack.rule_set import SWITCHES, read_rules, rules_for
from game.games.blackjack.rules import INSURANCE_MOVES, PLAYING_MOVES, Round, begin, why_not

# Each is named for where such rules are typical, and is no one casino's.
PRESETS = {
    "s17": "High-limit room",
    "h17": "Vegas Strip",
    "2d-h17-das": "Downtown Vegas",
    "8d-s17-das": "Atlantic City",
    "1d-h17-d10": "Reno",
    "6d-h17-das-6to5": "Party pit",
}
_BY_DEALERS_RULE = {
    name_key(f"{who} {rule}"): variant
    for variant, rule in (("s17", "stands on soft 17"), ("h17", "hits soft 17"))
    for who in ("", "dealer", "the dealer")
}

_SHORT_MOVES = {"h": "hit", "s": "stand", "d": "double", "p": "split", "r": "surrender"}
_OTHER_NAMES = {
    "hit": ("card", "another", "another card", "twist"),
    "stand": ("stay", "stick", "hold", "stand pat"),
    "double": ("dd", "dbl", "double down"),
    "surrender": ("give up",),
    "insure": ("insurance", "take insurance", "buy insurance"),
    "decline": ("no insurance", "decline insurance"),
}
_MOVES_BY_NAME = {name_key(name): move for move, names in _OTHER_NAMES.items() for name in names}
_INSURANCE_ANSWERS = {
    **dict.fromkeys(("y", "yes", "yeah", "sure", "take", "take it"), "insure"),
    **dict.fromkeys(("n", "no", "nope", "nah", "pass"), "decline"),
}
_MOVE_NAMES = {"insure": "take insurance", "decline": "decline insurance"}


class Blackjack(Game[Round]):
    id = "blackjack"
    title = "Blackjack"
    order = 20
    rules = rule_words.in_full(rules_for("s17"))
    variants = PRESETS
    switches = SWITCHES
    table_introduction = (
        "Get closer to 21 than I do, without going over. Pictures count ten, aces one or eleven. I draw to 17."
    )
    strategy = "the printed basic-strategy chart, never taking insurance"
    full_table = "game.games.blackjack.scene.table:BlackjackTable"
    furniture_picture = "game.games.blackjack.scene.tile:draw_furniture"
    drill_table = "game.games.blackjack.scene.classroom:BlackjackClassroom"
    aids = {
        "chart": "the basic-strategy chart",
        "count": "the Hi-Lo running and true count",
        "deviations": "the plays that the count changes",
    }
    count_aid = "count"
    yardsticks = ("chart", "count")
    counts = COUNTS

    def read_variant(self, text: str) -> Variant:
        rules = read_rules(_BY_DEALERS_RULE.get(name_key(text), text))
        return Variant(rules.id, rules.parts, rule_words.summary(rules), rule_words.in_full(rules))

    def bent_by(self, variant: str, bends: Sequence[str]) -> Self:
        game = super().bent_by(variant, bends)
        rules, game.aids = rules_for(*game.variants), {}
        *usual, _limits = rule_words.in_full(rules).splitlines()
        changes = [f"But at this table: {line[0].lower()}{line[1:]}." for line in rule_words.bent_lines(rules)]
        game.rules = "\n".join([*usual, *changes])
        return game

    def deal(self, variant: str, bet: Bet, chance: Chance, carry: Any) -> Round:
        rules = rules_for(variant)
        seed, position = shoe.shoe_in_use(carry, rules.decks) or (shoe.new_seed(chance), 0)
        return begin(rules, bet["bet"], seed, position)

    def limits(self, table_amount: int) -> Limits:
        return Limits(table_amount, 20 * table_amount, 5 * DOLLAR)

    def carry(self, round: Round) -> Any:
        return [round.deal.seed, round.position]

    def describe(self, round: Round) -> Sequence[str]:
        return tuple(words.describe(round))

    def events_between(self, before: Round | None, after: Round) -> Sequence[Event]:
        return step_events(before, after)

    def spot_return(self, variant: str, spot: str) -> float:
        return return_of(rules_for(variant))

    def advise(self, round: Round) -> Advice | None:
        from game.games.blackjack.coach import advise

        return advise(round)

    def ruling(self, round: Round, moves: Sequence[str], yardstick: str) -> Ruling | None:
        return rulings.ruling(round, moves, counting=yardstick == "count")

    def why_better(self, round: Round, advice: Advice, right: str, other: str, ruling: Ruling | None) -> str:
        from game.games.blackjack.reasons import reason

        return reason(round, advice, right, other, ruling)

    def indices(self, variant: str) -> Sequence[Index]:
        return rulings.indices_in_play(rules_for(variant))

    def count_check(self, round: Round) -> CountCheck | None:
        return count_check(round)

    def pose(
        self,
        variant: str,
        hand: Sequence[str],
        dealer: str | None = None,
        true_count: int | None = None,
        insurance: bool = False,
    ) -> Round:
        if dealer is None:
            raise Refusal("The dealer's up card is missing.")
        return posed(rules_for(variant), hand, dealer, true_count, insurance)

    def choose(self, round: Round, moves: Sequence[str]) -> str:
        return chart_move(chart_of(round.deal.rules), round, moves)

    def read_move(self, round: Round, text: str) -> str:
        answer = tidy(text)
        insuring = round.moves == INSURANCE_MOVES
        if insuring and answer in _INSURANCE_ANSWERS:
            return _INSURANCE_ANSWERS[answer]
        # A single letter keeps one meaning, even where another move begins with it.
        begun = [move for move in PLAYING_MOVES + INSURANCE_MOVES if answer and move.startswith(answer)]
        named = _SHORT_MOVES.get(answer) or _MOVES_BY_NAME.get(name_key(answer))
        return named or (begun[0] if len(begun) == 1 else answer)

    def why_not(self, round: Round, move: str) -> str:
        return why_not(round, move)

    def move_question(self, round: Round) -> str:
        if "insure" in round.moves:
            return f"Insurance costs {dollars(round.bet // 2)} and pays 2 to 1: insure or decline?"
        if "decline" in round.moves:
            return f"Insurance costs {dollars(round.bet // 2)}, which is more than you have: decline?"
        whose = f"Hand {round.active + 1}" if len(round.hands) > 1 else "Your move"
        return f"{whose}: {listed(round.moves)}?"

    def with_only(self, round: Round, moves: Sequence[str]) -> Round:
        return round._replace(moves=tuple(moves))

    def move_name(self, round: Round, move: str) -> str:
        return _MOVE_NAMES.get(move, move)

    def school_drills(self) -> Sequence[Drill]:
        from game.games.blackjack.drills import DRILLS

        return DRILLS

    def odds_report(self, variant: str) -> Report:
        from game.games.blackjack.reports import odds_report

        return odds_report(rules_for(variant))

    def chart_report(self, variant: str) -> Report:
        return chart_report(rules_for(variant))

    def advice_report(self, variant: str, hand: str, dealer: str | None, seen: str | None) -> Report:
        from game.games.blackjack.reports import advice_report

        return advice_report(rules_for(variant), hand, dealer, seen)

    def aid(self, word: str, variant: str, round: Any, carry: Any) -> Sequence[str]:
        rules = rules_for(variant)
        if word == "deviations":
            return rulings.index_lines(rules)
        return tuple(words.chart_lines(rules, round) if word == "chart" else words.count_lines(rules, round, carry))


GAME = Blackjack()
