"""All that a game needs, ours too, and the only names that are promised to last. See docs/adding-a-game.md.

The drawing names, listed in `pictures.py` and `drawing.py`, load pygame, so they are imported only when first used.
Use them in a game's scene files alone, and its rules stay playable in the terminal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from game.core.contract.bends import Bend, is_bent, read_bends
from game.core.contract.conformance import check_game, playthrough
from game.core.contract.drills import Chosen, Dial, Drill, Fact, Look, Question, Square, Weight, number_text
from game.core.contract.game import FINISHED, Advice, Bet, Event, Game, Limits, Result, Round, ShownResult, Stakes
from game.core.contract.reports import Report
from game.core.contract.roulette.full_wheel import FullWheel
from game.core.contract.roulette.game import Roulette
from game.core.contract.switches import Switch, Variant, read_switches
from game.core.contract.teaching import POSED_BET, CountCheck, CountSystem, Index, Ruling
from game.core.contract.wheel import NO_MORE_BETS, PLACE_YOUR_BETS, Spin, Spot, pocket_call, wheel_report
from game.core.house.sentences import NO_CHIPS, NO_EARLIER_BET, NOTHING_TO_UNDO
from game.core.values.cards import DECK, RANK_NAMES, RANKS, SUITS, card_name, card_sign, read_cards
from game.core.values.chance import Chance
from game.core.values.errors import Ambiguous, Refusal
from game.core.values.money import DOLLAR, dollars, percent, plain_amount, signed
from game.core.values.shoe import kept_shoe, new_seed, shuffled_shoe, stacked
from game.core.values.shown import Shown
from game.core.values.spoken import number_name
from game.core.values.typed import listed, name_key, quoted, read_dollars, tidy, whole_number

if TYPE_CHECKING:
    from game.api.drawing import *  # noqa: F403
    from game.api.pictures import *  # noqa: F403

__all__ = [
    "DECK",
    "DOLLAR",
    "FINISHED",
    "NOTHING_TO_UNDO",
    "NO_CHIPS",
    "NO_EARLIER_BET",
    "NO_MORE_BETS",
    "PLACE_YOUR_BETS",
    "POSED_BET",
    "RANKS",
    "RANK_NAMES",
    "SUITS",
    "Advice",
    "Ambiguous",
    "Bend",
    "Bet",
    "Chance",
    "Chosen",
    "CountCheck",
    "CountSystem",
    "Dial",
    "Drill",
    "Event",
    "Fact",
    "FullWheel",
    "Game",
    "Index",
    "Limits",
    "Look",
    "Question",
    "Refusal",
    "Report",
    "Result",
    "Roulette",
    "Round",
    "Ruling",
    "Shown",
    "ShownResult",
    "Spin",
    "Spot",
    "Square",
    "Stakes",
    "Switch",
    "Variant",
    "Weight",
    "card_name",
    "card_sign",
    "check_game",
    "dollars",
    "is_bent",
    "kept_shoe",
    "listed",
    "name_key",
    "new_seed",
    "number_name",
    "number_text",
    "percent",
    "plain_amount",
    "playthrough",
    "pocket_call",
    "quoted",
    "read_bends",
    "read_cards",
    "read_dollars",
    "read_switches",
    "shuffled_shoe",
    "signed",
    "stacked",
    "tidy",
    "wheel_report",
    "whole_number",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for part in () if name.startswith("_") else ("pictures", "drawing"):
            if name in (module := import_module(f"game.api.{part}")).__all__:
                return getattr(module, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
