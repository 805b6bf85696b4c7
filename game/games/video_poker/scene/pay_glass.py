"""The pay table, on lit glass: a row for each hand and a column for each number of coins."""

from collections.abc import Callable, Sequence

from game.api import Box, Canvas, dollars, linear, percent, theme
from game.games.video_poker.paytables import COINS, PayTable
from game.games.video_poker.scene.plan import Plan

HEADING = 18
_HEADING_TYPE = theme.Style("bold", 13)
_UNLIT = (176, 160, 124)


def chance_text(chance: float) -> str:
    if 0 < chance < 0.001:
        return f"1 in {1 / chance:,.0f}"
    return percent(chance) if chance else "–"


def _light(w: float, h: float, played: float) -> str:
    """A lamp behind one row, brightest in the `played` units at its right."""
    shape = f'width="{w}" height="{h}" rx="4"'
    return (
        linear("row", (0, h), (232, 164, 52), (255, 228, 140), (255, 220, 120), (222, 148, 40))
        + linear("pay", (0, h), (255, 220, 150), (255, 255, 244), (255, 252, 232), (250, 206, 130))
        + "".join(
            f'<rect {shape} fill="none" stroke="#ffc050" stroke-opacity="0.14" stroke-width="{n}"/>' for n in (7, 3)
        )
        + f'<rect {shape} fill="url(#row)"/>'
        + f'<rect x="{w - played}" width="{played}" height="{h}" rx="4" fill="url(#pay)"/>'
    )


class PayGlass:
    def __init__(self, plan: Plan, pays: PayTable, price: int) -> None:
        self._plan, self._rows, self._coin = plan, pays.rows, price // COINS
        self._step = (plan.glass.h - HEADING - theme.TIGHT) / len(pays.rows)
        self._type = theme.Style("bold", min(16, round(self._step)))

    def row(self, place: int, column: Box) -> Box:
        return column.band(HEADING + theme.TIGHT / 2 + place * self._step, self._step)

    def draw(self, canvas: Canvas, made: int | None, chances: Sequence[float], covered: Callable[[Box], bool]) -> None:
        """`chances` take the place of the first column. Only the made hand's name stays lit where `covered`."""
        plan = self._plan
        if made is not None:
            row = self.row(made, plan.glass).inset(2, 0)
            canvas.svg(_light(row.w, row.h, plan.coins[-1].w - 2), row)

        def column(box: Box, heading: str, texts: Sequence[str], colour: theme.Colour, left: bool = False) -> None:
            cells = [box.band(0, HEADING), *(self.row(place, box) for place in range(len(texts)))]
            for place, (text, cell) in enumerate(zip((heading, *texts), cells, strict=True), -1):
                if not covered(cell) or (left and place == made):
                    style, ink = _HEADING_TYPE if place < 0 else self._type, theme.MIDNIGHT if place == made else colour
                    canvas.label(text, cell.inset(12 if left else 8, 0), style, ink, "left" if left else "right")

        names = [row.name for row in self._rows]
        column(plan.hands, f"PAYS, AT {dollars(self._coin)} A COIN", names, theme.GOLD, left=True)
        for coins, box in enumerate(plan.coins, 1):
            if coins == 1 and chances:
                column(box, "CHANCE", [*map(chance_text, chances)], theme.MINT)
            else:
                amounts = [dollars(row.pay_for(coins) * self._coin) for row in self._rows]
                heading = "1 COIN" if coins == 1 else f"{coins} COINS"
                column(box, heading, amounts, theme.IVORY if coins == COINS else _UNLIT)
