"""The public names that draw. Import them from `game.api`."""

from game.core.house.flow import Phase
from game.ui.engine.controls import Control
from game.ui.engine.drawing import Layer
from game.ui.engine.easing import between, ease, ease_out, mix, span
from game.ui.engine.geometry import Fixed
from game.ui.engine.svg import hexed, linear, radial
from game.ui.engine.timeline import Playback, Timeline
from game.ui.kit import plates, theme
from game.ui.kit.bent_card import bend_card
from game.ui.kit.cabinet import Meter, draw_chasing_lamps
from game.ui.kit.camera import Camera, arc, corners
from game.ui.kit.cards import lay_card
from game.ui.kit.deck import CARD_RATIO
from game.ui.kit.dice import lay_die
from game.ui.kit.drum import Drum
from game.ui.kit.furniture import Furniture, defocus, half_moon, oblong, oval, paint_hall
from game.ui.kit.marks import Line, Mark, Patch, Words, lay
from game.ui.kit.people import Acting, Hand
from game.ui.kit.rack import draw_rack
from game.ui.kit.shoe import Lie, ShoeAndTray
from game.ui.kit.table_signs import draw_badge, draw_placard
from game.ui.kit.widgets import NOWHERE, Hint, Message
from game.ui.table.button_deck import ButtonDeck, DeckButton
from game.ui.table.chip_rack import ChipRack
from game.ui.table.clearing import Stake
from game.ui.table.coach_card import CoachCard
from game.ui.table.croupier import Croupier
from game.ui.table.drill_table import DrillState, DrillTable
from game.ui.table.guest import Guest, draw_portrait
from game.ui.table.number_entry import NumberEntry
from game.ui.table.part import Part, Table
from game.ui.table.payout import draw_settling
from game.ui.table.replay import Slide
from game.ui.table.roulette.table import RouletteTable
from game.ui.table.state import TableState
from game.ui.table.wager import Wager
from game.ui.table.wheel_part import WheelPart
from game.ui.table.wheel_tools.part import WheelTools

__all__ = [
    "CARD_RATIO",
    "NOWHERE",
    "Acting",
    "ButtonDeck",
    "Camera",
    "ChipRack",
    "CoachCard",
    "Control",
    "Croupier",
    "DeckButton",
    "DrillState",
    "DrillTable",
    "Drum",
    "Fixed",
    "Furniture",
    "Guest",
    "Hand",
    "Hint",
    "Layer",
    "Lie",
    "Line",
    "Mark",
    "Message",
    "Meter",
    "NumberEntry",
    "Part",
    "Patch",
    "Phase",
    "Playback",
    "RouletteTable",
    "ShoeAndTray",
    "Slide",
    "Stake",
    "Table",
    "TableState",
    "Timeline",
    "Wager",
    "WheelPart",
    "WheelTools",
    "Words",
    "arc",
    "bend_card",
    "between",
    "corners",
    "defocus",
    "draw_badge",
    "draw_chasing_lamps",
    "draw_placard",
    "draw_portrait",
    "draw_rack",
    "draw_settling",
    "ease",
    "ease_out",
    "half_moon",
    "hexed",
    "lay",
    "lay_card",
    "lay_die",
    "linear",
    "mix",
    "oblong",
    "oval",
    "paint_hall",
    "plates",
    "radial",
    "span",
    "theme",
]
