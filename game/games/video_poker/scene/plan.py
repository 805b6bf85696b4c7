"""Where everything is on the cabinet. Its pictures are drawn to the same plan."""

import math
from functools import cached_property

from game.api import CARD_RATIO, Box, Fixed, Point, theme
from game.games.video_poker.paytables import COINS
from game.games.video_poker.ranking import HAND_SIZE

WIDTH, HEIGHT, BASE = 960, 720, 300
"""The base is below the stage, so only a tall window shows it."""
PILLAR = 358.0
"""From the middle."""
CARD = 114
LEAST_BESIDE, COACH = 266, 284
ARCH_LAMPS, SIDE_LAMPS = 12, 15
"""On each side of the middle."""


class Plan:
    def __init__(self, stage: Box) -> None:
        self.frame = frame = stage.anchored("top", WIDTH, HEIGHT)

        def middle(top: float, w: float, h: float) -> Box:
            return frame.band(top, h).anchored("centre", w)

        self.base = frame.band(HEIGHT, BASE)
        self.arch = middle(48, 620, 88)
        self.lanterns = [(frame.cx + side * PILLAR, frame.y + 106) for side in (-1, 1)]
        self.name, self.promise = middle(76, 320, 36), middle(117, 290, 19)

        self.banner = middle(66, 560, 72)

        self.glass = middle(143, 640, 186)
        self.hands, *self.coins = self.glass.columns(1, Fixed(98), *[Fixed(84)] * (COINS - 2), Fixed(116), gap=0)
        self.unplayed = self.coins[0]._replace(w=self.coins[-1].x - self.coins[0].x)
        """The columns for fewer coins than a hand takes. Anything may cover them."""

        self.screen = middle(341, 640, 224)
        self.cards = middle(367, HAND_SIZE * (CARD + 9) - 9, CARD * CARD_RATIO).grid(HAND_SIZE, 1, 9)
        self.message = middle(531, 580, 28)

        meters = middle(578, 628, 26).columns(Fixed(112), Fixed(172), 1, gap=24)
        self.bet, self.paid, self.credit = meters

        self.deck = middle(612, 952, 76)
        self.slot = frame.cx - 398, self.deck.cy - 1
        self.holds = middle(626, 504, 44).grid(HAND_SIZE, 1, 14)
        self.advice, self.deal, self.draw = (middle(621, 80, 54).moved(across, 0) for across in (-306, 306, 398))

        self.chart = middle(568, 84, 34).moved(-430, 0)

        # The coach and Ernest stand beside the machine if there is room, and otherwise over its arch and its
        # unplayed columns.
        spare = (stage.w - self.glass.w) / 2 - 20
        self.roomy = spare >= LEAST_BESIDE
        beside = stage.inset(theme.MARGIN, 0).band(self.arch.y + theme.GAP, 550)
        self.caption = beside.anchored("top-left", min(spare, 280), 150)._replace(y=self.glass.y + theme.MARGIN)
        narrow_coach = middle(46, WIDTH - theme.MARGIN, 94)
        wide_coach = beside.anchored("right", min(spare - theme.MARGIN, COACH))
        self.coach = wide_coach if self.roomy else narrow_coach
        self.coach_rows, reason = narrow_coach.columns(Fixed(444), 1, gap=theme.TIGHT)
        self.coach_reason = reason._replace(h=self.glass.bottom - reason.y)
        """With larger text, the reason is too long for the strip, and hangs down beside the chances."""

    @cached_property
    def lamps(self) -> list[list[Point]]:
        """For the left and the right: up the pillar, then over the arch to its top."""
        arch = self.arch
        pillar = [(PILLAR, self.frame.y + 590 - 30 * step) for step in range(SIDE_LAMPS)]
        across = (arch.w / 2 - 22 - 25 * step for step in range(ARCH_LAMPS))
        bow = [(x, arch.bottom - (arch.h - 10) * math.sqrt(1 - (x / (arch.w / 2 - 12)) ** 2)) for x in across]
        return [[(arch.cx + side * x, y) for x, y in pillar + bow] for side in (-1, 1)]
