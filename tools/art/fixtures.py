"""Lamps, columns, plants, curtains and ropes."""

import math
import random

from tools.art.canvas import Canvas, Stop, alpha, mix
from tools.art.materials import (
    BRASS,
    BRASS_DARK,
    BRASS_DIM,
    BRASS_LIT,
    IVORY,
    LAMPLIGHT,
    ONYX,
    SHADOW,
    VELVET,
    WALNUT,
    WALNUT_DARK,
    WALNUT_LIT,
    brass_rod,
    brass_sheet,
    figure,
    glow,
    shadow,
)
from tools.art.paths import Point, along, curve, diamond, drum, ellipse, line, pairs, polar, rect, stepped, symmetric


def sconce(canvas: Canvas, x: float, y: float, scale: float = 1) -> None:
    """A shell of frosted glass in a brass cup."""
    with canvas.placed(x, y, scale):
        glow(canvas, 0, -32, 68, 100, 0.66)
        canvas.fill(symmetric(4, (9, 2), (6, 18), (0, 48)), alpha(SHADOW, 0.4))
        glass = canvas.radial(0, -6, 44, 54, "#FFFFF4", "#FFE9B0", "#EFA548")
        petals = ""
        for turn, length in ((-48, 32), (-24, 43), (0, 50), (24, 43), (48, 32)):
            tip, left, right = (polar(0, 4, length * r, turn - 90 + a) for r, a in ((1.12, 0), (0.9, -12), (0.9, 12)))
            petals += f"M0 4L{pairs(left)}Q{pairs(tip, right)}Z"
        canvas.fill(petals, glass)
        canvas.stroke(petals, BRASS_DIM, 0.8)
        cup = symmetric(0, (12, -4), (12, 1), (8, 2), (8, 8), (5, 9), (5, 17), (2.5, 18), (0, 44))
        canvas.fill(cup, brass_rod(canvas, -12, 12))


def pilaster(canvas: Canvas, x: float, top: float, bottom: float, width: float) -> None:
    """A fluted walnut column with a stepped brass capital."""
    left, half = x - width / 2, width / 2
    cast = canvas.across(x + half, x + half + 14, alpha(SHADOW, 0.55), alpha(SHADOW, 0))
    canvas.fill(rect(x + half, top, 14, bottom - top), cast)
    wood = canvas.across(left, x + half, (0, "#A06836"), (0.1, WALNUT_LIT), (0.55, WALNUT), (1, WALNUT_DARK))
    canvas.fill(rect(left, top, width, bottom - top), wood)
    if width > 24:
        figure(canvas, left, top, width, bottom - top, 0.2)
    flutes = [left + width * share for share in (0.26, 0.5, 0.74)]
    canvas.fill("".join(rect(at - 1.6, top + 30, 2.6, bottom - top - 70) for at in flutes), alpha(SHADOW, 0.55))
    canvas.fill("".join(rect(at + 1, top + 30, 0.8, bottom - top - 70) for at in flutes), alpha(BRASS, 0.5))
    canvas.fill(rect(left - 2, bottom - 30, width + 4, 30), canvas.across(left, x + half, "#38343A", ONYX, SHADOW))
    capital = "".join(rect(left - out, top + drop, width + 2 * out, 5) for out, drop in ((5, 0), (3, 6.5), (1, 13)))
    canvas.fill(capital + rect(left - 3, bottom - 34, width + 6, 5), brass_rod(canvas, left - 5, x + half + 5))


def portal(canvas: Canvas, width: float, height: float) -> None:
    """A walnut and brass door frame. The head and jambs are separate shapes so that the opening is not painted."""
    head = 44

    def outline(inset: float) -> str:
        return stepped(inset, inset, width - 2 * inset, head - inset, 9)

    wood = canvas.linear(0, 0, width, 130, "#8C562C", WALNUT, "#341C10")
    metal = brass_sheet(canvas, 0, 0, width, height)
    canvas.fill(outline(14) + stepped(20, 21, width - 37, head - 21, 9), alpha(SHADOW, 0.4), holes=True)
    canvas.fill(rect(15, head, 5, height - head), alpha(SHADOW, 0.4))
    canvas.fill(rect(0, 0, width, head) + outline(15), wood, holes=True)
    trim = rect(0, 0, width, head) + rect(2, 2, width - 4, head - 2)
    canvas.fill(trim + "".join(outline(inset) for inset in (7, 7.8, 12, 16)), metal, holes=True)
    for edge, inwards in ((0, 1), (width, -1)):
        strips = [
            rect(edge + inwards * inset, head - 2, inwards * span, height - head + 2)
            for inset, span in ((0, 15), (0, 2), (7, 0.8), (12, 4))
        ]
        canvas.fill(strips[0], wood)
        canvas.fill("".join(strips[1:]), metal)


def _frond(tip: Point, chance: random.Random) -> str:
    root, control = (tip[0] * 0.04, -60.0), (tip[0] * 0.2, tip[1] - abs(tip[0]) * 0.7)
    path = curve(root, control, tip) + f"Q{pairs((control[0] + 2, control[1] + 2), (root[0] + 2, root[1]))}Z"
    for index in range(13):
        share = 0.3 + 0.7 * index / 12
        x, y = along(root, control, tip, share)
        ahead = along(root, control, tip, share + 0.02)
        heading = math.degrees(math.atan2(ahead[1] - y, ahead[0] - x))
        length = 16 + 20 * math.sin(math.pi * (index + 1.5) / 15)
        for side in (-1, 1):
            angle = heading + side * (58 - 3.4 * index) + chance.uniform(-5, 5)
            end = polar(x, y, length, angle)
            edges = [polar(x, y, length * 0.5, angle + bulge) for bulge in (-15, 15)]
            path += f"M{pairs((x, y))}Q{pairs(edges[0], (end[0], end[1] + 7))}Q{pairs(edges[1], (x, y))}Z"
    return path


def palm(canvas: Canvas, x: float, y: float, scale: float = 1) -> None:
    """A kentia palm in a lacquered urn that stands at (x, y)."""
    chance = random.Random(x)
    layers = (
        ("#14452E", "#071D15", ((-46, -196), (42, -204), (-70, -112), (68, -122))),
        ("#4C8A44", "#0F3F29", ((-8, -226), (-62, -158), (60, -166))),
        ("#8FB558", "#1A5A36", ((-30, -150), (38, -128))),
    )
    with canvas.placed(x, y, scale):
        shadow(canvas, 10, 0, 50, 10)
        for lit, dark, tips in layers:
            canvas.fill("".join(_frond(tip, chance) for tip in tips), canvas.linear(-50, -220, 40, -70, lit, dark))
        lacquer = canvas.across(-28, 28, (0, ONYX), (0.22, "#55505A"), (0.45, "#1C1A22"), (1, SHADOW))
        canvas.fill("M-27-62H27Q27-24 11-10H-11Q-27-24-27-62Z", lacquer)
        trim = rect(-30, -66, 60, 6) + rect(-13, -11, 26, 5) + rect(-19, -5, 38, 6)
        trim += "".join(diamond(at, -49, 4, 7) for at in (-18, -9, 0, 9, 18))
        canvas.fill(trim, brass_rod(canvas, -30, 30))


def chandelier(canvas: Canvas, x: float, y: float, scale: float = 1, drop: float = 200) -> None:
    """Tiers of lit glass rods, hung `drop` below the ceiling."""
    with canvas.placed(x, y, scale):
        glow(canvas, 0, 34, 150, 125, 0.6)
        stays = "".join(curve((0, -46), (end * 0.25, -12), (end, 0)) for end in (-60, -26, 26, 60))
        canvas.stroke(line((0, -drop), (0, 0)) + stays, BRASS_DIM, 1.8)
        canvas.fill(diamond(0, -46, 6, 11) + diamond(0, 90, 5, 13), brass_rod(canvas, -6, 6))
        for radius, top in ((16, 58), (32, 39), (48, 20), (64, 0)):
            rods = ""
            count = radius // 4 + 2
            for index in range(count):
                left, right = (-radius * math.cos(math.pi * (index + edge) / count) for edge in (0.08, 0.92))
                sag = -0.1 * radius * math.sin(math.pi * (index + 0.5) / count)
                half = (right - left) / 2
                rods += symmetric(left + half, (half, top + sag), (half, top + sag + 22), (0, top + sag + 27))
            canvas.fill(rect(-radius, top, 2 * radius, 16), "#B9772C")
            canvas.fill(rods, canvas.across(-radius, radius, "#F0B55C", "#FFFBEA", "#FFF1C8", "#D8933C"))
            band = curve((-radius - 2, top), (0, top - radius * 0.24), (radius + 2, top))
            canvas.stroke(band, brass_rod(canvas, -radius, radius), 4.5)


def velvet(canvas: Canvas, left: float, right: float, folds: int, colour: str = VELVET) -> str:
    """Paint for hanging cloth."""
    chance = random.Random(folds)
    stops: list[Stop] = []
    for fold in range(folds):
        crest = (fold + chance.uniform(0.25, 0.45)) / folds
        lit = mix(colour, "#FF8068", chance.uniform(0.1, 0.26))
        stops += [(fold / folds, mix(colour, SHADOW, 0.68)), (crest, lit), ((fold + 0.68) / folds, colour)]
    return canvas.across(left, right, *stops, (1, mix(colour, SHADOW, 0.7)))


def drape(canvas: Canvas, width: float, tie: float, height: float, colour: str = VELVET) -> None:
    """A curtain that hangs rightwards from the origin and is gathered to the left, `tie` below it."""

    def edge(share: float) -> tuple[str, str]:
        top, waist, hem = (width * share, 0.0), (width * share * 0.3, tie), (width * share * 0.5, height)
        belly, skirt = (width * share, tie * 0.72), (width * share * 0.5, tie + (height - tie) * 0.25)
        return f"M{pairs(top)}Q{pairs(belly, waist, skirt, hem)}", f"L{pairs(hem)}Q{pairs(skirt, waist, belly, top)}Z"

    def fold(start: float, end: float) -> str:
        return edge(start)[0] + edge(end)[1]

    starts = [index / 5 for index in range(5)]
    canvas.fill(fold(0, 1.08), alpha(SHADOW, 0.35))
    canvas.fill(fold(0, 1), mix(colour, SHADOW, 0.6))
    for first, last, tone in ((0.02, 0.17, mix(colour, SHADOW, 0.28)), (0.035, 0.125, colour)):
        canvas.fill("".join(fold(start + first, start + last) for start in starts), tone)
    sheen = canvas.down(0, height, "#FF8A7010", "#FF8A7048", "#FF8A7014")
    canvas.fill("".join(fold(start + 0.05, start + 0.085) for start in starts), sheen)
    canvas.stroke(edge(1)[0], BRASS_DIM, 1.4)
    cord = curve((-1, tie - 7), (width * 0.15, tie + 5), (width * 0.33, tie + 1))
    canvas.stroke(cord, BRASS, 3.5, rounded=True)
    canvas.fill(symmetric(4, (0.7, tie - 3), (0.7, tie + 14), (3, tie + 17), (1.5, tie + 20), (4, tie + 34)), BRASS)


def stanchion(canvas: Canvas, x: float, y: float, height: float, scale: float = 1) -> None:
    with canvas.placed(x, y, scale):
        shadow(canvas, 7, 3, 27, 7)
        canvas.fill(drum(0, -2, 15, 4.5, 3), brass_rod(canvas, -15, 15))
        canvas.fill(ellipse(0, -2, 15, 4.5), canvas.linear(-12, -6, 12, 2, BRASS_LIT, BRASS, BRASS_DIM))
        collar = [(4.5, -height), (4.5, 3 - height), (2.6, 4 - height), (2.6, 8 - height), (4, 9 - height)]
        post = symmetric(0, *collar, (4, 12 - height), (2.6, 13 - height), (2.6, -11), (6, -3), (0, -1.5))
        canvas.fill(post, brass_rod(canvas, -4, 4))
        ball = canvas.radial(-2, -height - 7.5, 10, 10, IVORY, BRASS, BRASS_DIM, BRASS_DARK)
        canvas.fill(ellipse(0, -height - 5, 6.2), ball)


def velvet_rope(canvas: Canvas, start: Point, end: Point, sag: float, width: float) -> None:
    control = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + 2 * sag)
    rope = curve(start, control, end)
    strands = (
        (0.6, 1.3, alpha(SHADOW, 0.35)),
        (0, 1, "#560A14"),
        (-0.12, 0.68, "#B01D2A"),
        (-0.24, 0.22, "#EE6A62"),
    )
    for shift, share, colour in strands:
        with canvas.placed(0, shift * width):
            canvas.stroke(rope, colour, width * share)
    caps = line(start, along(start, control, end, 0.035)) + line(end, along(start, control, end, 0.965))
    canvas.stroke(caps, BRASS_DIM, width * 1.15, rounded=True)
    with canvas.placed(-width * 0.1, -width * 0.15):
        canvas.stroke(caps, BRASS_LIT, width * 0.4, rounded=True)


def globe(canvas: Canvas, x: float, y: float, radius: float) -> None:
    """A lit opal ball on a brass cup."""
    glow(canvas, x, y, radius * 5, radius * 5, 0.65)
    opal = canvas.radial(
        x - radius * 0.2, y - radius * 0.2, radius * 1.3, radius * 1.3, "#FFFFFF", "#FFF2CC", LAMPLIGHT
    )
    canvas.fill(ellipse(x, y, radius), opal)
    cup = symmetric(
        x, (radius * 0.7, y + radius * 0.75), (radius * 0.25, y + radius * 1.3), (radius * 0.6, y + radius * 1.8)
    )
    canvas.fill(cup, brass_rod(canvas, x - radius * 0.7, x + radius * 0.7))
