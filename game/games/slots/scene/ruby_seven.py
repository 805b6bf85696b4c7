"""The three-reel cabinet: its pay card, its ivory drums, its one line and its lever."""

import math
from collections.abc import Collection
from functools import cache

from game.api import DOLLAR, Box, Canvas, Drum, Fixed, Playback, TableState, dollars, ease, linear, radial, span, theme
from game.games.slots.machine import Machine, Prize
from game.games.slots.scene.cabinet import Cabinet, paper, shade
from game.games.slots.scene.symbols import picture_of

ICON = 29
LEVER_STEPS = 12
LEAST_BESIDE = 1260
"""The stage's width from which Ernest has room beside the cabinet."""
_IN_MULTIPLES = 1000 * DOLLAR
"""From this stake up, the prizes would not fit their places in dollars."""
_PAY = theme.Style("serif", 19)
_TOP_PAY = theme.Style("serif", 28)
_INK, _RED_INK, _LIT = (44, 22, 12), (150, 10, 28), (255, 206, 72)


class RubySeven(Cabinet):
    stop_times = (1.05, 1.5, 1.95)
    frame_colour = (214, 28, 44)

    def __init__(self, state: TableState, machine: Machine) -> None:
        super().__init__(state, machine)
        plan = self.plan
        self.drums = [Drum(box, 2.62, 1.02) for box in plan.middle(288, 492, 236).grid(3, 1, 12)]
        self.promise = plan.middle(133, 380, 20)
        self.lanterns = [plan.at(side * 314, 112) for side in (-1, 1)]
        self.lever = Box(*plan.at(372, 268), 68, 250)
        pillar = [(314.0, 550.0 - 31 * step) for step in range(13)]
        turns = (math.radians(7.5 * step) for step in range(10, -1, -1))
        bow = [(280 * math.sin(turn), 152 - 94 * math.cos(turn)) for turn in turns]
        self.lamps = [[plan.at(side * x, y) for x, y in pillar + bow] for side in (-1, 1)]
        if state.stage.w >= LEAST_BESIDE:
            self.caption = self.caption._replace(w=state.stage.w / 2 - 346, h=150).moved(0, 110)

    @property
    def boast(self) -> str:
        return f"{self.machine.wild.upper()}S ARE WILD" if self.machine.wild else ""

    def draw_pays(self, canvas: Canvas, stake: int, lit: Collection[Prize]) -> None:
        first, second, *rest = self.plan.middle(157, 574, 114).grid(4, 3, 0)
        cells = [first._replace(w=second.right - first.x), *rest]
        for prize, cell in zip(self.machine.ranked, cells, strict=False):
            top = cell is cells[0]
            if prize in lit:
                canvas.tint(cell.inset(1), _LIT, 1)
                canvas.halo(cell.inset(1), _RED_INK)
            icon = ICON + 7 if top else ICON
            row = cell.inset(theme.WIDE if top else theme.TIGHT, 0)
            icons, amount = row.columns(Fixed(3 * icon - 4), 1, gap=0)
            cents = self.machine.cents(prize.pay, stake)
            pay = dollars(cents) if stake < _IN_MULTIPLES else f"{'Bet ' if top else ''}×{cents // stake:,}"
            if prize.symbols[1:]:  # its words take what room the amount can spare
                spare = min(20, max(0, amount.w - 4 - canvas.measure(pay, _PAY)))
                icons, amount = icons._replace(w=icons.w + spare), amount.anchored("right", amount.w - spare)
            self._draw_icons(canvas, prize, icons, icon)
            canvas.label(pay, amount.inset(2, 0), _TOP_PAY if top else _PAY, _RED_INK if top else _INK, "right")

    def _draw_icons(self, canvas: Canvas, prize: Prize, box: Box, icon: float) -> None:
        if mixed := prize.symbols[1:]:
            words, box = box.columns(Fixed(40), 1, gap=2)
            icon -= 7
            canvas.label(f"Any {prize.run}", words, theme.LABEL, _INK)
        for place, cell in enumerate(box.grid(1 + len(mixed) if mixed else len(self.drums), 1, 0)):
            if place < prize.run:
                symbol = prize.symbols[place if mixed else 0]
                canvas.art(picture_of(symbol), Box.around(cell.centre, icon, icon))
            else:
                canvas.tint(Box.around(cell.centre, 10, 2), _INK, 0.5)

    def draw_behind_reels(self, canvas: Canvas, trace: Playback) -> None:
        for drum in self.drums:
            canvas.svg(paper(drum.box.w, drum.box.h, (226, 208, 170), (255, 251, 238)), drum.box)
        canvas.tint(self.window.anchored("centre", h=2), (200, 24, 40), 0.75)
        pulling = self.state.reveal.progress("lever")
        pulled = ease(span(pulling, 0, 0.3)) - ease(span(pulling, 0.35, 0.65))
        if self.lever:
            canvas.svg(_lever(round(pulled * LEVER_STEPS) / LEVER_STEPS), self.lever._replace(h=330))

    def draw_over_reels(self, canvas: Canvas, trace: Playback) -> None:
        for drum in self.drums:
            canvas.svg(shade(drum.box.w, drum.box.h, "#2a1404", 1), drum.box)

    def warm(self, canvas: Canvas) -> None:
        for step in range(LEVER_STEPS + 1):
            canvas.svg(_lever(step / LEVER_STEPS), Box(0, 0, 68, 330))


@cache
def _lever(pulled: float) -> str:
    """It swings towards the player, so it shortens and its ball grows."""
    turn = 1.9 * pulled
    y, ball = 220 - 190 * math.cos(turn), 21 + 7 * math.sin(turn)
    x, rod = 38, 3.5 + 2.5 * math.sin(turn)
    ruby = (0, (255, 190, 180), 1), (0.35, (224, 24, 48), 1), (1, (70, 4, 16), 1)
    return (
        linear("rod", (12, 0), (110, 80, 30), (255, 244, 200), theme.BRASS, (82, 56, 20))
        + radial("ball", x - ball * 0.35, y - ball * 0.4, ball * 1.5, *ruby)
        + f'<g transform="translate({x - 6} 0)"><path d="M0 220H12L{6 + rod} {y}H{6 - rod}Z" fill="url(#rod)"/>'
        + '<rect x="-2" y="202" width="16" height="36" rx="6" fill="url(#rod)"/></g>'
        + f'<circle cx="{x}" cy="{y}" r="{ball}" fill="url(#ball)"/>'
        + f'<circle cx="{x - ball * 0.38}" cy="{y - ball * 0.42}" r="{ball * 0.15}" fill="#fff" fill-opacity="0.85"/>'
    )
