"""The table as it is seen: where things stand on the stage, what is printed on the felt, and the light on it."""

from collections.abc import Iterable, Iterator

from game.core.contract.roulette.full_wheel import NEIGHBOURS, FullWheel, colour_of, felt_name
from game.core.contract.wheel import pocket_name, pocket_number
from game.ui.engine.geometry import Box, Fixed
from game.ui.kit import theme
from game.ui.kit.camera import Camera, arc, corners
from game.ui.kit.canvas import Canvas
from game.ui.kit.furniture import Furniture, oblong
from game.ui.kit.marks import Line, Mark, Patch, Words, lay
from game.ui.table.roulette.layout import Layout, Outline

INK, GLOW, SHADE = (255, 236, 178), (255, 224, 120), (0, 0, 0)
FAR, NEAR = -312, 262
"""The edges of the felt, in the table's plane."""
WITH_A_RACETRACK = (-268, 116), (-134, 288), 98
"""Where the racetrack and the numbers begin and how deep they are, and the depth of the outside bets."""
WITH_A_PAY_TABLE = (-266, 72), (-178, 324), 106
"""A wheel without call bets has its pay table printed there, and its numbers take the room that is left."""
NARROWEST, SIDE, WIDEST_WIN = 960, 14, 340
HOUSE_CHIPS = ((100, 6), (500, 7), (1000, 6), (2500, 7), (5000, 5), (10_000, 6), (50_000, 4))
"""The value and the height of each of the croupier's stacks."""


def _rule_for_zero(wheel: FullWheel) -> tuple[str, ...]:
    """A title, and some lines. A bent wheel has its bends there instead."""
    if wheel.bent_lines:
        on_zero = [f"On zero, other bets pay {wheel.zero_pays} to 1"] if wheel.zero_pays else []
        brief = len(wheel.bent_lines) < 3 and max(map(len, wheel.bent_lines)) < 40
        doubled = len(set(wheel.order)) < len(wheel.order)
        key = "A gold tag has a dot for each pocket" if doubled else "Gold tags show the bent numbers"
        lines = wheel.bent_lines if brief and not doubled else [key, *on_zero]
        return f"{len(wheel.order)} POCKETS", *lines
    if wheel.partage:
        return "LA PARTAGE", "On zero, half of each", "1-to-1 stake comes back"
    if len(wheel.zeros) == 2:
        return "DOUBLE ZERO", "On 0 and on 00, every", "outside bet loses"
    return "EUROPEAN RULES", "On zero, every", "outside bet loses"


class Cloth:
    """What is public is on the stage, but for `layout`, which the `camera` looks at."""

    def __init__(self, stage: Box, wheel: FullWheel) -> None:
        self.wheel = wheel
        far_strip, numbers, outside = WITH_A_RACETRACK if wheel.calls else WITH_A_PAY_TABLE
        self.camera = camera = Camera((stage.cx, stage.y + 420), distance=2600)
        self._felt = oblong(Box(-stage.w / 2, FAR, stage.w, NEAR - FAR).inset(-theme.GAP, 0), 70)
        spare = stage.w - NARROWEST
        self._place_wheel(stage, spare)
        left = self.wheel_centre[0] + self.wheel_radius + SIDE - stage.cx
        right = (stage.w / 2 - 10 - spare * 0.07) / camera.scale_at((0, sum(numbers)))
        grid = Box(left, numbers[0], right - left, numbers[1])
        self._strip = track = Box(left, far_strip[0], grid.w, far_strip[1]).anchored("right", grid.w - 26)
        self._place_far_side(stage, grid, track)
        self.layout = Layout(wheel, grid, outside, track)
        places = self.layout.places.items()
        self.targets = {name: (self._within(place.core), self._seen(place.outline)) for name, place in places}
        """For each spot and call, a box within it and its outline."""
        self.chip_radius = min(17, round(self.layout.cells["1"].w * 0.6) / 2)
        self.chip_places = {spot: camera.to_stage(self.layout.chip_place(spot)) for spot in wheel.spots}
        corner = self.layout.cells["column1"]
        x, y = camera.to_stage((corner.cx + 3, corner.bottom + outside * 0.5))
        self.paid_at = min(x, stage.right - theme.WIDE), y
        """Where winnings are gathered: on the bare felt under the columns."""
        self.far_to_near = sorted(wheel.spots, key=lambda spot: self.chip_places[spot][::-1])

    def _place_wheel(self, stage: Box, spare: float) -> None:
        """In the far left corner, with the message and the slate on the felt in front of it."""
        self.wheel_radius = radius = round(min(182, 132 + spare * 0.15))
        column = Box(stage.x + SIDE + spare * 0.06, stage.y + 182, 2 * radius, 452)
        wheel, words = column.rows(Fixed(1.66 * radius), 1)
        self.wheel_centre = wheel.at(0.5, 0.52)
        message = Fixed(min(58, words.h * 0.33))
        self.message_box, self.slate = words.moved(-theme.TIGHT, 0).rows(message, 1, gap=theme.TIGHT)

    def _place_far_side(self, stage: Box, grid: Box, track: Box) -> None:
        edge = Furniture(self.camera, self._felt).far_edge
        x = max(stage.x + 392, stage.cx + grid.x + 70)
        self.croupier_foot, self.croupier_height = (x, edge), edge - stage.y - theme.TOP_BAR - theme.TIGHT
        self.caption_box = Box(x - 386, stage.y + 56, 324, 108)
        self.dolly_home, self.bank = (x + 74, edge + 32), (x + 144, edge + 29)
        self.board = Box(stage.cx + grid.right - 296, edge - 104, 270, 112)
        gap = Box(x + 60, stage.y, self.board.x - x - 60, edge - stage.y)
        self.win_at = gap.at(0.5, 0.66) if gap.w > WIDEST_WIN else self.camera.to_stage(track.centre)

    def _seen(self, outline: Outline) -> Outline:
        return tuple(map(self.camera.to_stage, outline))

    def _within(self, core: Box) -> Box:
        (far_left, top), (far_right, _), (near_right, bottom), (near_left, _) = self.camera.quad(core)
        left = max(far_left, near_left)
        return Box(left, top, min(far_right, near_right) - left, bottom - top)

    def light(self, canvas: Canvas, numbers: Iterable[int], strength: float = 1.0) -> None:
        """On the layout and on the racetrack."""
        for pocket in map(pocket_name, numbers):
            for edge in map(self.layout.edge, (pocket, NEIGHBOURS + pocket) if self.wheel.calls else (pocket,)):
                lay(canvas, self.camera, [Patch(edge, theme.IVORY, 0.12), Line(edge, GLOW, 3.2, closed=True)], strength)

    def point_out(self, canvas: Canvas, name: str) -> None:
        """A spot on a line has no edge of its own, so it gets a ring."""
        if name in self.layout.cells or name in self.wheel.call_bets:
            edge = self.layout.edge(name)
        else:
            edge = arc(self.layout.places[name].core.centre, self.chip_radius * 1.16, self.chip_radius * 1.3)
        lay(canvas, self.camera, [Patch(edge, theme.IVORY, 0.1), Line(edge, theme.IVORY, 3.6, closed=True)])

    def glow(self, canvas: Canvas, number: int, strength: float) -> None:
        self.light(canvas, [number], strength)
        edge, rings = self.layout.edge(pocket_name(number)), ((20, 0.12), (14, 0.18), (9, 0.4))
        lay(canvas, self.camera, [Line(edge, GLOW, *ring, closed=True) for ring in rings], strength)

    def paint(self, canvas: Canvas, felt: theme.Colour) -> None:
        marks = (
            *self._shapes(),
            *self._names(),
            *self._bends(),
            *self._pay_table(),
            *self._notice(*_rule_for_zero(self.wheel)),
        )
        Furniture(self.camera, self._felt, felt, marks).paint(canvas)
        for place, (value, count) in enumerate(HOUSE_CHIPS):
            x, y = self.bank[0] + 25 * place - 36, self.bank[1]
            for level in range(count):
                canvas.chips(value, (x + level % 2 * 0.6, y - 2.3 * level), 12)

    def _shapes(self) -> Iterator[Mark]:
        edges = {name: self.layout.edge(name) for name in (*self.layout.cells, *self.wheel.call_bets)}
        for name, edge in edges.items():
            number = name.rpartition(":")[2]
            colour = theme.POCKET_COLOURS.get(colour_of(pocket_number(number)) if number.isdecimal() else name)
            yield Patch(edge, colour, 0.94) if colour else Patch(edge, SHADE, 0.2)
        for name, edge in edges.items():
            yield Line(edge, theme.GOLD, 1.8 if name in self.layout.cells else 1.3, closed=True)
        for name in self.layout.cells:
            if not name.isdecimal():
                yield Line(arc(self.layout.chip_place(name), *[self.chip_radius * 0.82] * 2), theme.GOLD, 1.1, 0.45)

    def _names(self) -> Iterator[Words]:
        for name in self.layout.cells:
            box = self.layout.name_box(name)
            width = box.w * 0.56 if len(name) == 1 else box.w  # so that all digits are narrowed alike
            yield Words(felt_name(name), box.centre, 29 if name.isdecimal() else 24, theme.IVORY, width=width)
        for name, place in self.layout.places.items():
            if place.group == "racetrack":
                yield Words(name.removeprefix(NEIGHBOURS), place.core.centre, 24, theme.IVORY, "bold", width=21)
        for name, place in self.layout.places.items():
            if place.group == "calls":
                yield Words(self.wheel.title_of(name), place.core.centre, 24, INK, "italic", width=place.core.w)

    def _bends(self) -> Iterator[Mark]:
        """Under a number, where its chips do not hide them: its pockets and its pay, if those are not as usual."""
        for name in map(pocket_name, set(self.wheel.order)):
            pockets, pays = self.wheel.order.count(pocket_number(name)), self.wheel.straight_pays.get(name)
            x, y = self.layout.chip_place(name)
            under = Box.around((x, self.layout.cells[name].bottom - 9), self.layout.cells["1"].w * 0.86, 20)
            if pockets > 1:
                yield Patch(corners(under), theme.GOLD)
                for dot in under.anchored("centre", min(under.w, 15 * pockets)).grid(pockets, 1, 0):
                    yield Patch(arc(dot.centre, min(5.5, dot.w / 2 - 1), 6.5), theme.MIDNIGHT)
            if pays:  # above the number, if the place under it is taken
                tag = Box.around((x, y), under.w, under.h) if pockets > 1 else under
                yield Patch(corners(tag), theme.GOLD)
                yield Words(f"{pays}:1", tag.centre, 21, theme.MIDNIGHT, "bold", width=tag.w - 4)

    def _pay_table(self) -> Iterator[Mark]:
        """Each kind of bet, by what it pays. It is ruled but not boxed, so that nobody takes it for a place to bet."""
        if self.wheel.calls:
            return
        kinds: dict[int, str] = {}
        for name, spot in self.wheel.spots.items():
            if name not in self.wheel.straight_pays:  # those have their pay printed on them
                kinds.setdefault(spot.pays, spot.kind)
        strip, inside = self._strip, [(pays, kind) for pays, kind in kinds.items() if pays > 2]
        cells = strip.grid(len(inside), 1, 0)
        for y, side in ((strip.y, 1), (strip.bottom, -1)):
            yield Line(((strip.x, y), (strip.right, y)), theme.GOLD, 1.5, 0.8)
            yield Line(((strip.x + 24, y + 5 * side), (strip.right - 24, y + 5 * side)), theme.GOLD, 1, 0.5)
        for x, y in (cell.at(0, 0.5) for cell in cells[1:]):
            yield Patch(((x - 4, y), (x, y - 10), (x + 4, y), (x, y + 10)), theme.GOLD, 0.8)
        for (pays, kind), cell in zip(inside, cells, strict=True):
            yield Words(kind, cell.at(0.5, 0.31), 21, INK, "italic", width=cell.w * 0.8)
            yield Words(f"{pays} to 1", cell.at(0.5, 0.66), 25, theme.IVORY, width=cell.w * 0.74)

    def _notice(self, title: str, *lines: str) -> Iterator[Mark]:
        """Under the wheel, where the slate lies once there are chips."""
        (left, far), (right, near) = map(self.camera.to_table, corners(self.slate.inset(14, 8))[::2])
        box = Box.around(((left + right) / 2, (far + near) / 2), right - left - 16, 82)
        heading, *rows = box.rows(1.5, *[1] * len(lines), gap=0)
        for side in (-1, 1):
            for drop, reach in ((0, 0.42), (5, 0.3)):
                y = box.cy + side * (box.h / 2 + 5 + drop)
                yield Line(((box.cx - box.w * reach, y), (box.cx + box.w * reach, y)), theme.GOLD, 1.3, 0.6)
        yield Words(title, heading.centre, 27, INK, spacing=0.1, width=box.w)
        for line, row in zip(lines, rows, strict=True):
            yield Words(line, row.centre, 20, theme.IVORY, "italic", width=box.w)
