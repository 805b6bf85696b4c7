"""An SVG writer limited to what NanoSVG, pygame's renderer, can draw.

NanoSVG walks the whole height of the picture for every shape, and paints every pixel between a shape's leftmost and
rightmost edge on each row. So neighbours of one colour are best joined into one path, and distant ones kept apart.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

# A colour is #RRGGBB or #RRGGBBAA. Stops without an offset are spread evenly.
Stop: TypeAlias = str | tuple[float, str]


def number(value: float, places: int = 1) -> str:
    return f"{round(value, places) + 0.0:g}"


def alpha(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(opacity * 255):02X}"


def mix(first: str, second: str, share: float) -> str:
    """The colour `share` of the way from `first` to `second`."""
    channels = zip(bytes.fromhex(first[1:7]), bytes.fromhex(second[1:7]), strict=True)
    return "#" + "".join(f"{round(start + (end - start) * share):02X}" for start, end in channels)


def _paint(attribute: str, opacity_attribute: str, paint: str) -> str:
    if paint.startswith("#") and len(paint) == 9:
        return f'{attribute}="{paint[:7]}" {opacity_attribute}="{number(int(paint[7:], 16) / 255, 3)}"'
    return f'{attribute}="{paint}"'


class Canvas:
    """Shapes in painting order, and the gradients that they use."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self._gradients: dict[tuple[str, str, str], str] = {}
        self._shapes: list[str] = []

    def linear(self, x1: float, y1: float, x2: float, y2: float, *stops: Stop) -> str:
        line = f'x1="{number(x1)}" y1="{number(y1)}" x2="{number(x2)}" y2="{number(y2)}"'
        return self._gradient("linearGradient", line, stops)

    def across(self, left: float, right: float, *stops: Stop) -> str:
        return self.linear(left, 0, right, 0, *stops)

    def down(self, top: float, bottom: float, *stops: Stop) -> str:
        return self.linear(0, top, 0, bottom, *stops)

    def radial(self, x: float, y: float, rx: float, ry: float, *stops: Stop) -> str:
        matrix = f"matrix({number(rx / 100, 3)} 0 0 {number(ry / 100, 3)} {number(x)} {number(y)})"
        return self._gradient("radialGradient", f'cx="0" cy="0" r="100" gradientTransform="{matrix}"', stops)

    def fill(self, path: str, paint: str, *, holes: bool = False) -> None:
        rule = ' fill-rule="evenodd"' if holes else ""
        self._shapes.append(f'<path d="{path}" {_paint("fill", "fill-opacity", paint)}{rule}/>')

    def stroke(self, path: str, paint: str, width: float = 1, *, dash: str = "", rounded: bool = False) -> None:
        style = f'{_paint("stroke", "stroke-opacity", paint)} stroke-width="{number(width, 2)}"'
        if dash:
            style += f' stroke-dasharray="{dash}"'
        if rounded:
            style += ' stroke-linecap="round" stroke-linejoin="round"'
        self._shapes.append(f'<path d="{path}" fill="none" {style}/>')

    @contextmanager
    def placed(self, x: float, y: float, scale: float = 1, scale_y: float = 0, turn: float = 0) -> Iterator[None]:
        """Draw about a new origin. A negative `scale` mirrors left and right; `turn` is in degrees."""
        scales = f"{number(scale, 3)} {number(scale_y or abs(scale), 3)}"
        rotation = f" rotate({number(turn)})" if turn else ""
        self._shapes.append(f'<g transform="translate({number(x)} {number(y)}) scale({scales}){rotation}">')
        yield
        self._shapes.append("</g>")

    def svg(self) -> str:
        size = f'width="{self.width}" height="{self.height}" viewBox="0 0 {self.width} {self.height}"'
        gradients = [
            f'<{tag} id="{name}" gradientUnits="userSpaceOnUse" {geometry}>{stops}</{tag}>'
            for (tag, geometry, stops), name in self._gradients.items()
        ]
        root = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>'
        return "\n".join([root, "<defs>", *gradients, "</defs>", *self._shapes, "</svg>", ""])

    def _gradient(self, tag: str, geometry: str, stops: tuple[Stop, ...]) -> str:
        written = ""
        for index, stop in enumerate(stops):
            offset, colour = (index / (len(stops) - 1), stop) if isinstance(stop, str) else stop
            written += f'<stop offset="{number(offset, 3)}" {_paint("stop-color", "stop-opacity", colour)}/>'
        name = self._gradients.setdefault((tag, geometry, written), f"g{len(self._gradients)}")
        return f"url(#{name})"


def write_all(pictures: dict[str, Canvas], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, canvas in pictures.items():
        (folder / f"{name}.svg").write_text(canvas.svg(), encoding="utf-8", newline="\n")
