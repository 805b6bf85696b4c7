"""The fixtures of the blackjack table: the printed rules, the shoe and the discard tray."""

from game.games.blackjack.scene.dealing import shoe_box, tray_box
from game.games.blackjack.shoe import CUT, SHOE_SIZE
from game.ui import theme
from game.ui.art import lettering
from game.ui.art.svg import picture, radial
from game.ui.canvas import Canvas
from game.ui.geometry import Box

ARC = 1150


def _paint_sunburst(canvas: Canvas, box: Box) -> None:
    """Woven faintly into the cloth, rising from the gambler's place."""
    fade = radial("fade", 0, 0, 270, (0.2, theme.GOLD, 0.1), (1, theme.GOLD, 0))
    rays = "".join(
        f'<path transform="rotate({angle})" d="M-3 -52L-14 -270h28L3 -52Z"/>' for angle in range(-84, 85, 12)
    )
    place = f"translate({box.w / 2} {box.h}) scale({box.w / 620} 1)"
    canvas.place(
        picture(f'{fade}<g transform="{place}" fill="url(#fade)">{rays}</g>', box.w, box.h, canvas.scale), box.centre
    )


def paint_felt(canvas: Canvas, felt: Box, variant_title: str) -> None:
    _paint_sunburst(canvas, felt.band(236, felt.h - 232))
    printed = (
        ("BLACKJACK PAYS 3 TO 2", theme.Style("serif", 24), theme.GOLD, 174),
        (f"{variant_title}  ·  Insurance pays 2 to 1  ·  Late surrender", theme.Style("italic", 17), theme.IVORY, 203),
    )
    for text, style, colour, y in printed:
        sprite = lettering.arched(text, style.face, round(style.size * canvas.scale), colour, ARC * canvas.scale)
        canvas.place(sprite, (felt.cx, felt.y + y))
    line = (
        f'<path d="M0 0A{ARC} {ARC} 0 0 0 640 0" fill="none" stroke="#d6b262" stroke-opacity="0.7" stroke-width="1.4"/>'
    )
    canvas.svg(line + f'<g transform="translate(0 4)">{line}</g>', Box(felt.cx - 320, felt.y + 174, 640, 54))
    canvas.art("cards/shoe", shoe_box(felt))
    canvas.art("cards/tray", tray_box(felt))


def draw_shoe_and_tray(canvas: Canvas, felt: Box, dealt: int, discarded: int) -> None:
    shoe, tray = shoe_box(felt), tray_box(felt)
    zoom = shoe.w / 150
    well = Box(shoe.x + 71 * zoom, shoe.y + 27 * zoom, 66 * zoom, 76 * zoom)
    depth = round(well.w * (SHOE_SIZE - dealt) / SHOE_SIZE)
    edges = "".join(f"M{x} 0v{well.h}" for x in range(2, depth, 2))
    pack = f'<rect width="{depth}" height="{well.h}" fill="#efe6d0"/>'
    pack += f'<path d="{edges}" stroke="#8d8168" stroke-width="0.5"/>'
    if dealt < CUT:
        cut = round(well.w * (CUT - dealt) / SHOE_SIZE)
        pack += f'<rect x="{cut}" y="-2" width="2.5" height="{well.h + 4}" fill="#e8402c"/>'
    canvas.svg(pack, well)
    for layer in range(-(-discarded * 6 // SHOE_SIZE)):
        canvas.card(None, (tray.cx - layer * 0.7, tray.cy - layer), 58)
    note = "Shuffle next" if dealt >= CUT else f"{SHOE_SIZE - dealt} cards"
    canvas.text(note, (shoe.cx + 20, shoe.bottom + 4), theme.SMALL)
